import type { Cell, Point } from '../../core/grid';
import type { Bout } from '../../rules/combat/bout';
import { aidDueIn } from '../../rules/combat/enemy-turn';
import { isDuelCommand } from '../../rules/combat/exchange';
import { announcedMove } from '../../rules/combat/monster-moves';
import type { Stacks } from '../../rules/effects/effect';
import { CROP_LETTERS } from '../../rules/homestead/crops';
import { FIND_LETTERS } from '../../rules/quest/finds';
import { editionOf } from '../../rules/tables/registry';
import { UNSEEN } from '../../rules/world/sight';
import { TERRAIN } from '../../rules/world/terrain';
import { harmTo, preview } from '../advisor/preview';
import type { Game } from '../game';
import { formatCommand } from '../notation/command-text';
import { sagaReport, type SagaReport } from '../old-saga/report';
import { describeEnding } from '../wording/endings';
import { Names } from '../wording/names';
import type { DuelView } from './duel-view';
import { legalCommands } from './legal';
import type { Danger, Sighting } from './map-view';
import { heroReport, homesteadReport, type HeroReport, type HomesteadReport } from './report';
import { viewOf, type PedlarView, type View } from './view';

interface ObservedDuel extends Pick<DuelView, 'risen' | 'hazards'> {
  enemy: string;
  hp: number;
  maxHp: number;
  mp: number;
  maxMp: number;
  swings: number;
  open: boolean;
  ambush: boolean;
  next: { damage: number; move: string | null; unblockable: boolean; kind?: string } | null;
  statuses?: Stacks;
  /** The rest only under tables with effects. */
  mutation?: string | null;
  phase?: number;
  friends?: { species: string; aid: string; due: number }[];
  /** Both sides of the exchange that each legal command would bring, with the worst of luck. */
  previews?: Record<string, { deals: number; takes: number }>;
}

interface ObservedOrganism extends Point {
  species: string;
  power: number;
  danger: Danger;
  hp?: number;
  aim?: string;
  mutation?: string;
  statuses?: Stacks;
}

/** The view as plain data, under the names that the report uses. */
export interface Observation extends Pick<View, 'mode' | 'seed' | 'round' | 'status' | 'score'> {
  rules: number;
  difficulty: string | null;
  width: number;
  height: number;
  cause: string | null;
  hero: (HeroReport & { burn: { left: number; readyIn: number } }) | null;
  duel: ObservedDuel | null;
  homestead: (HomesteadReport & Point & { insurers: number }) | null;
  saga: SagaReport | null;
  pedlar: (Point & Pick<PedlarView, 'stock'>) | null;
  places: (Point & { id: string; radius: number })[];
  finds: (Point & { kind: string })[];
  /** Map letters, with a space for ground that he has never seen. */
  board: string[];
  organisms: ObservedOrganism[];
  legal: string[];
}

/** The map letter of each cell, as the hero sees or remembers it. */
export function knownLetters({ map }: View): (cell: Cell) => string {
  const finds = new Map(map.finds().map(({ cell, kind }) => [cell, FIND_LETTERS[kind]]));
  const groundAt = (cell: Cell): string => {
    const [terrain, crop] = [map.terrain(cell), map.crop(cell)];
    return crop ? CROP_LETTERS[crop.kind] : terrain ? TERRAIN[terrain].letter : UNSEEN;
  };
  return (cell) => map.species(cell)?.letter ?? finds.get(cell) ?? groundAt(cell);
}

function observedTactics(view: View, bout: Bout): Partial<ObservedDuel> {
  const previews = legalCommands(view)
    .filter(isDuelCommand)
    .map((command) => {
      const { hits, taken } = preview(bout, command);
      return [formatCommand(command), { deals: harmTo('enemy', hits), takes: taken }];
    });
  return {
    mutation: bout.enemy.mind.mutation ?? null,
    phase: bout.counters.tactics!.phase + 1,
    friends: bout.friends.map(({ id, aid }) => ({
      species: id,
      aid: aid!.name,
      due: aidDueIn(bout),
    })),
    previews: Object.fromEntries(previews),
  };
}

function observedDuel(view: View, { bout, risen, hazards, next }: DuelView): ObservedDuel {
  const { swings, enemyOpen: open, ambush, tactics } = bout.counters;
  const { statuses, ...gauges } = bout.enemy.vitals;
  return {
    enemy: bout.enemy.species.id,
    ...gauges,
    ...(statuses && { statuses }),
    ...(tactics && observedTactics(view, bout)),
    risen,
    swings,
    open,
    ambush,
    hazards,
    next: next && {
      damage: next.damage,
      move: next.move ?? null,
      unblockable: next.unblockable,
      ...(tactics && { kind: announcedMove(bout).kind ?? 'hit' }),
    },
  };
}

function observedOrganism({ map }: View, sighting: Sighting): ObservedOrganism {
  const { species, cell, power, danger, vitals, aim, mutation } = sighting;
  return {
    species: species.id,
    ...map.grid.point(cell),
    power,
    danger,
    ...(vitals && { hp: vitals.hp }),
    ...(aim && { aim }),
    ...(mutation && { mutation }),
    ...(vitals?.statuses && { statuses: vitals.statuses }),
  };
}

/** Only the hero's own sheet and homestead are read from the state; all else is from the view. */
export function observe(game: Game): Observation {
  const view = viewOf(game);
  const { mode, seed, round, status, ending, score, hero, duel, homestead, pedlar, map } = view;
  const { grid } = map;
  return {
    rules: editionOf(view.content),
    mode,
    seed,
    difficulty: game.mode.heroic ? game.difficulty : null,
    width: grid.width,
    height: grid.height,
    round,
    status,
    cause: ending && describeEnding(ending, new Names(view.content)),
    score,
    hero: hero && { ...heroReport(game.world)!, burn: hero.burn },
    duel: duel && observedDuel(view, duel),
    homestead: homestead && {
      ...grid.point(homestead.cottage),
      ...homesteadReport(game.world)!,
      insurers: homestead.callers,
    },
    pedlar: pedlar && { ...grid.point(pedlar.cell), stock: pedlar.stock },
    saga: sagaReport(game.world),
    places: map.places().map(({ id, centre, radius }) => ({ id, ...grid.point(centre), radius })),
    finds: map.finds().map(({ kind, cell }) => ({ kind, ...grid.point(cell) })),
    board: grid.rows(knownLetters(view)),
    organisms: map
      .sightings(hero?.cell ?? 0, Math.max(grid.width, grid.height))
      .map((sighting) => observedOrganism(view, sighting)),
    legal: legalCommands(view).map(formatCommand),
  };
}
