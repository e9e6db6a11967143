// A game of rules 3 in the fields that scripts rely on. What rules 3 lack is null.
import { sum } from '../../core/arithmetic';
import type { Cell, Point } from '../../core/grid';
import { forceOf } from '../../rules/tactics/effects/damage';
import { heroOf } from '../../rules/tactics/model/actors';
import { groundAt } from '../../rules/tactics/model/board';
import type { Actor, Fight, Mind, SiegeRecord, State, Year } from '../../rules/tactics/model/state';
import { rowOf } from '../../rules/tactics/model/rows';
import { regionAt } from '../../rules/tactics/model/year';
import { marksOf } from '../../rules/tactics/physics/shapes';
import { policiesOnOffer } from '../../rules/tactics/year/siege';
import type { HeroReport as AnyHeroReport, Summary as AnySummary } from '../view/report';
import type { Game } from './game';
import { hashOf } from './snapshot';
import { viewOf } from './view';
import { describeEnding } from './wording/endings';
import { FIND_LETTERS } from './worlds/legend';

export type HeroReport = Omit<AnyHeroReport, 'power' | 'statuses'> & { power: null };

export interface IntentReport {
  move: string;
  quick: boolean;
  /** Before armour, and before any bonus against its victim. */
  damage: number;
  /** 1 for the coming round. */
  in: number;
  cells: [x: number, y: number][];
}

export interface OrganismReport extends Point {
  species: string;
  power: null;
  hp: number;
  mind: Mind;
  intent: IntentReport | null;
}

export interface SagaReport {
  season: string;
  ordeal: number;
  dragon: string | null;
  offer: {
    from: null;
    choices: { kind: 'relic' | 'policy'; id: string }[];
    waiting: number;
  } | null;
  lords: string[];
  relics: string[];
  achievements: string[];
  fights: Fight[];
  sieges: SiegeRecord[];
  /** A location, `home` or `lair`; and what the year has come to. Null without a year. */
  place: string | null;
  stage: Year['stage'] | null;
}

export interface Summary extends Omit<AnySummary, 'hero' | 'duel' | 'homestead' | 'saga'> {
  hero: HeroReport;
  duel: null;
  homestead: null;
  saga: SagaReport;
}

export interface Report extends Summary {
  board: string[];
  organisms: OrganismReport[];
}

export const livingIn = ({ actors }: State): Actor[] => actors.filter(({ hp }) => hp > 0);

function tally(ids: readonly string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const id of ids) counts[id] = (counts[id] ?? 0) + 1;
  return counts;
}

export function heroReport(state: State): HeroReport {
  const { cell, hp, maxHp } = heroOf(state);
  const { mp, maxMp, level, armour, flask, kits, keys, seeds, pack } = state.hero;
  return {
    class: state.hero.class.id,
    ...state.grid.point(cell),
    power: null,
    hp,
    maxHp,
    mp,
    maxMp,
    level,
    xp: null,
    armour,
    flask,
    kits,
    keys: [...keys],
    seeds,
    coins: null,
    pack: tally([...pack, ...state.hero.crops]),
    oneUps: null,
    kills: sum(state.fights.map(({ kills }) => kills)),
  };
}

export function intentReport(state: State, actor: Actor): IntentReport | null {
  const { grid } = state;
  if (!actor.intent) return null;
  const { id, quick = false } = actor.intent.move;
  return {
    move: id,
    quick,
    damage: forceOf(state, actor, actor.intent.move),
    in: actor.intent.in,
    cells: marksOf(state, actor).map((cell) => [grid.x(cell), grid.y(cell)]),
  };
}

export function organismReport(state: State, actor: Actor): OrganismReport {
  const { species, cell, hp, mind } = actor;
  return {
    species: species.id,
    ...state.grid.point(cell),
    power: null,
    hp,
    mind,
    intent: intentReport(state, actor),
  };
}

/** Living or dead. */
function lordsOf({ content, camps, actors, hero }: State): string[] {
  const halls = content.sites.filter((site) => camps.some(({ id }) => id === site.id));
  const abroad = actors.filter(({ species }) => species.role === 'lord');
  return [
    ...new Set([
      ...halls.flatMap(({ lord }) =>
        lord && rowOf(content.species, lord).role === 'lord' ? lord : [],
      ),
      ...abroad.map(({ species }) => species.id),
      ...hero.keys,
    ]),
  ].sort();
}

export function sagaReport(state: State): SagaReport {
  const [offer, ...waiting] = state.offers;
  const { year } = state;
  const policies = policiesOnOffer(state).map((id) => ({ kind: 'policy' as const, id }));
  const choices =
    offer?.map((id) => ({ kind: 'relic' as const, id })) ?? (policies.length > 0 && policies);
  return {
    season: year?.season ?? 'spring',
    place: regionAt(state, heroOf(state).cell)?.id ?? null,
    stage: year?.stage ?? null,
    ordeal: state.hero.ordeals.length,
    dragon: year?.dragon ?? null,
    offer: choices ? { from: null, choices, waiting: waiting.length } : null,
    lords: lordsOf(state),
    relics: state.hero.relics.map(({ id }) => id),
    achievements: [...(year?.achievements ?? [])],
    fights: state.fights.map((fight) => ({ ...fight, foes: [...fight.foes] })),
    sieges: [...(year?.sieges ?? [])],
  };
}

/** Every kind of beast, even at 0, and whoever else is on the board. */
function censusOf(state: State): Record<string, number> {
  const beasts = state.content.species.filter(({ role }) => role === 'beast');
  return {
    ...Object.fromEntries(beasts.map(({ id }) => [id, 0])),
    ...tally(livingIn(state).map(({ species }) => species.id)),
  };
}

/** The map letter of whatever is on top in each cell. */
export function lettersOf(state: State): (cell: Cell) => string {
  const above = new Map([
    ...state.finds.map(({ cell, kind }) => [cell, FIND_LETTERS[kind]] as const),
    ...livingIn(state).flatMap(({ cell, girth, species }) =>
      state.grid.square(cell, girth).map((part) => [part, species.letter] as const),
    ),
  ]);
  return (cell) => above.get(cell) ?? groundAt(state, cell).letter;
}

export function summaryOf(game: Game): Summary {
  const { mode, seed, difficulty, state } = game;
  const view = viewOf(game);
  return {
    rules: state.content.edition,
    mode,
    seed,
    difficulty,
    width: state.grid.width,
    height: state.grid.height,
    round: state.round,
    status: view.status,
    cause: describeEnding(view),
    score: view.score,
    hash: hashOf(game),
    hero: heroReport(state),
    duel: null,
    homestead: null,
    saga: sagaReport(state),
    census: censusOf(state),
  };
}

export function reportOf(game: Game): Report {
  const { state } = game;
  return {
    ...summaryOf(game),
    board: state.grid.rows(lettersOf(state)),
    organisms: livingIn(state).map((actor) => organismReport(state, actor)),
  };
}
