import type { Stacks } from '../../rules/effects/effect';
import { GOODS } from '../../rules/hero/goods';
import { stageOf } from '../../rules/homestead/crops';
import { announcedWave, wavesSurvived } from '../../rules/homestead/waves';
import { censused, editionOf } from '../../rules/tables/registry';
import type { World } from '../../rules/world/world';
import { statusOf, type Game, type Status } from '../game';
import { sagaReport, type SagaReport } from '../old-saga/report';
import { hashOf } from '../snapshots/snapshot';
import { describeEnding } from '../wording/endings';
import { Names } from '../wording/names';
import { letterAt } from '../worlds/letters';

type Stat = number | null;

export interface HeroReport {
  class: string | null;
  x: number;
  y: number;
  power: number;
  hp: Stat;
  maxHp: Stat;
  mp: Stat;
  maxMp: Stat;
  level: Stat;
  xp: Stat;
  armour: Stat;
  flask: Stat;
  kits: Stat;
  keys: string[] | null;
  seeds: Stat;
  coins: Stat;
  pack: Record<string, number> | null;
  oneUps: Stat;
  kills: number;
  /** Stacks by id, while he has any. */
  statuses?: Stacks;
}

export interface HomesteadReport {
  cottageHp: number;
  wave: number;
  wavesSurvived: number;
  condemned: boolean;
  /** Once it has been announced. */
  nextWave: { rounds: number; from: string } | null;
  crops: { crop: string; stage: string; x: number; y: number }[];
}

/** The state of a game in the fields that scripts rely on, less the board. */
export interface Summary {
  rules: number;
  mode: string;
  seed: string;
  difficulty: string | null;
  width: number;
  height: number;
  round: number;
  status: Status;
  cause: string | null;
  score: number;
  hash: string;
  hero: HeroReport | null;
  duel: { enemy: string; hp: number; maxHp: number; mp: number; maxMp: number } | null;
  homestead: HomesteadReport | null;
  saga: SagaReport | null;
  census: Record<string, number>;
}

export interface Report extends Summary {
  board: string[];
  organisms: { species: string; x: number; y: number; power: number; hp?: number }[];
}

export function heroReport({ hero, board }: World): HeroReport | null {
  if (!hero) return null;
  const { body, sheet } = hero;
  return {
    class: sheet?.class ?? null,
    ...board.grid.point(body.cell),
    power: body.power,
    hp: body.vitals?.hp ?? null,
    maxHp: body.vitals?.maxHp ?? null,
    mp: body.vitals?.mp ?? null,
    maxMp: body.vitals?.maxMp ?? null,
    level: sheet?.level ?? null,
    xp: sheet?.xp ?? null,
    armour: sheet?.armour ?? null,
    flask: sheet?.flask ?? null,
    kits: sheet?.kits ?? null,
    keys: sheet && [...sheet.keys],
    seeds: sheet?.seeds ?? null,
    coins: sheet?.coins ?? null,
    pack:
      sheet &&
      Object.fromEntries(
        GOODS.flatMap((good) => (sheet.pack[good] ? [[good, sheet.pack[good]]] : [])),
      ),
    oneUps: sheet?.oneUps ?? null,
    kills: hero.kills,
    ...(body.vitals?.statuses && { statuses: body.vitals.statuses }),
  };
}

export function homesteadReport(world: World): HomesteadReport | null {
  const { homestead, crops, content, board } = world;
  if (!homestead) return null;
  return {
    cottageHp: homestead.hp,
    wave: homestead.wave,
    wavesSurvived: wavesSurvived(homestead),
    condemned: homestead.condemned,
    nextWave: announcedWave(world),
    crops: crops.map((crop) => ({
      crop: crop.kind,
      stage: stageOf(content, crop),
      ...board.grid.point(crop.cell),
    })),
  };
}

/** Every kind of wildlife, even at 0, and whoever else is on the board. */
export function censusOf({ content, board }: World): Record<string, number> {
  const others = content.species.filter(({ id }) => board.population(id).count > 0);
  return Object.fromEntries(
    [...censused(content), ...others].map(({ id }) => [id, board.population(id).count]),
  );
}

export function summaryOf(game: Game): Summary {
  const { mode, seed, world } = game;
  const { duel, board } = world;
  const ending = mode.ending(world);
  return {
    rules: editionOf(world.content),
    mode: mode.name,
    seed,
    difficulty: mode.heroic ? game.difficulty : null,
    width: board.grid.width,
    height: board.grid.height,
    round: world.round,
    status: statusOf(game),
    cause: ending && describeEnding(ending, new Names(world.content)),
    score: mode.score(world),
    hash: hashOf(game),
    hero: heroReport(world),
    duel: duel && { enemy: duel.enemy.species.id, ...duel.enemy.vitals },
    homestead: homesteadReport(world),
    saga: sagaReport(world),
    census: censusOf(world),
  };
}

export function reportOf(game: Game): Report {
  const { world } = game;
  const { grid } = world.board;
  return {
    ...summaryOf(game),
    board: grid.rows((cell) => letterAt(world, cell)),
    organisms: world.board.everyone().map(({ species, cell, power, vitals }) => ({
      species: species.id,
      ...grid.point(cell),
      power,
      ...(vitals && { hp: vitals.hp }),
    })),
  };
}
