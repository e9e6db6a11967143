import { least, scaled } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { BLOCKED, findPath, type Search } from '../../core/paths';
import { harm, shielded } from '../combat/harm';
import { enter } from '../ecology/collisions';
import { inAura } from '../ecology/plants';
import { missesTurn } from '../effects/statuses';
import { forHero } from '../effects/world-scene';
import { refill } from '../hero/gauges';
import { inescapable } from '../monsters/nature';
import { isAlight } from '../old-saga/year/flames';
import { at, tell, witnessed } from '../round/telling';
import { plantable } from '../tables/registry';
import { freshMind, fullVitals, is, isInsurer, standing, type Creature } from '../world/organism';
import { inSight } from '../world/sight';
import type { World } from '../world/world';
import { damageCottage } from './cottage';
import type { Insurer } from './tables';

type Caller = Creature<Insurer>;

/** What a step onto each thing is worth in steps of detour. They go a long way round a tree. */
const DETOUR = { passerBy: 4, aura: 8, poison: 30, tree: 60, hero: 90, nearHero: 6 };
/** Rounds after which one that has found no way out slips off unseen. */
const EXIT_ROUNDS = 30;
const PATTER_EVERY = 5;

export function hire(
  world: World,
  species: Insurer,
  cell: Cell,
  resolvePercent: number = 100,
): void {
  const vitals = fullVitals(scaled(species.resolve, resolvePercent), 0);
  const mind = freshMind('calling', cell, 0);
  world.board.add(Object.assign(world.board.create(species, cell), { vitals, mind }));
}

/** They never die. */
export function putToFlight({ mind }: Creature): void {
  Object.assign(mind, { aim: 'fleeing', patience: EXIT_ROUNDS, stunnedUntil: 0, drowsyUntil: 0 });
}

function costOf(world: World, insurer: Caller, cell: Cell): number {
  if (!world.board.passable(cell)) return BLOCKED;
  if (isAlight(world, cell)) return DETOUR.poison;
  const species = world.board.at(cell)?.species;
  if (species?.kind === 'tree') return DETOUR.tree;
  if (species?.kind === 'human') return DETOUR.hero;
  if (species && species.kind !== 'plant') return DETOUR.passerBy;
  if (species?.poisonous) return DETOUR.poison;
  return inAura(world, insurer.species, cell) ? DETOUR.aura : 1;
}

/** Takes the first step of the cheapest way. Each step shortens that way, so it never dithers. */
function walk(
  world: World,
  insurer: Caller,
  { isGoal, cost, atLeast }: Omit<Search, 'from'>,
): void {
  const [next] = findPath(world.board.grid, { from: insurer.cell, isGoal, cost, atLeast }) ?? [];
  if (next === undefined) return;
  const other = world.board.at(next);
  if (!other || is(other, 'plant')) enter(world, insurer, next);
  else if (is(other, 'tree'))
    harm(world, other, insurer.species.breaks, { how: 'axe', by: insurer.species.id });
}

function flee(world: World, insurer: Caller): void {
  const { board, hero } = world;
  const { grid } = board;
  const gone = --insurer.mind.patience <= 0;
  if (
    grid.onEdge(insurer.cell) &&
    (gone || !hero || grid.range(hero.body.cell, insurer.cell) > 2)
  ) {
    return board.remove(insurer);
  }
  if (gone && (!inSight(world, insurer.cell) || world.drawn)) return board.remove(insurer);
  insurer.mind.patience = Math.max(1, insurer.mind.patience);
  const nearHero = (cell: Cell): boolean => !!hero && grid.range(hero.body.cell, cell) <= 2;
  const toEdge = (cell: Cell): number =>
    Math.min(
      grid.x(cell),
      grid.y(cell),
      grid.width - 1 - grid.x(cell),
      grid.height - 1 - grid.y(cell),
    );
  walk(world, insurer, {
    isGoal: (cell) => grid.onEdge(cell) && !nearHero(cell),
    cost: (cell) => costOf(world, insurer, cell) + (nearHero(cell) ? DETOUR.nearHero : 0),
    atLeast: toEdge,
  });
}

function work(world: World, insurer: Caller): void {
  const { hero, homestead, round } = world;
  const { calls, takes } = insurer.species;
  const pitching = calls === 'hero';
  if (pitching && shielded(world, hero!.body, 'patter')) return;
  if ((round + insurer.id) % PATTER_EVERY === 0 && witnessed(world, insurer.cell)) {
    tell(world, {
      type: 'patter',
      ...at(world, insurer),
      line: insurer.id + Math.floor(round / PATTER_EVERY) * 7,
    });
  }
  if (!pitching) {
    const pecks = forHero(world, 'watchdog', 0);
    damageCottage(world, homestead!, takes);
    if (pecks > 0) harm(world, insurer, pecks, { how: 'effect', by: null });
    return;
  }
  const vitals = hero!.body.vitals!;
  const mp = Math.min(takes, vitals.mp);
  vitals.mp -= mp;
  if (mp > 0) tell(world, { type: 'pestered', ...at(world, insurer), mp });
}

/** Waves wait while the hero is in a duel that he cannot leave. */
export function wavesWait({ duel }: World): boolean {
  return duel !== null && inescapable(duel.enemy.species);
}

function colleaguesOf({ board }: World, insurer: Creature): Caller[] {
  return board
    .creatures()
    .filter(isInsurer)
    .filter((other) => other !== insurer && other.mind.aim === 'calling');
}

/** Whether an actuary, or the like, keeps shouts off it. */
export function isCovered(world: World, insurer: Creature): boolean {
  if (isInsurer(insurer) && insurer.species.shields) return false;
  return colleaguesOf(world, insurer).some(
    ({ species, cell }) =>
      species.shields && world.board.grid.range(cell, insurer.cell) <= species.shields,
  );
}

function rally(world: World, leader: Caller): void {
  for (const { vitals } of colleaguesOf(world, leader))
    if (vitals.hp > 0) refill(vitals, { hp: leader.species.rallies });
}

/** When a leader runs, they all do. */
export function rout(world: World, insurer: Caller): void {
  putToFlight(insurer);
  if (insurer.species.rallies) colleaguesOf(world, insurer).forEach(putToFlight);
}

/** The planted trees that an adjuster cares about stand this close to the cottage. */
const GROUNDS = 7;

/** Returns whether there was a tree to go for. */
function fellsTree(world: World, insurer: Caller): boolean {
  const { board, homestead, content } = world;
  const near = (cell: Cell): boolean =>
    board.grid.range(cell, homestead?.cottage ?? insurer.cell) <= GROUNDS;
  const trees = plantable(content)
    .flatMap(({ id }) => board.population(id).cells.all())
    .filter(near);
  const target = least(trees, (cell) => board.grid.steps(cell, insurer.cell));
  if (target === undefined) return false;
  walk(world, insurer, {
    isGoal: (cell) => cell === target,
    cost: (cell) => (cell === target ? 1 : costOf(world, insurer, cell)),
    atLeast: (cell) => board.grid.steps(cell, target),
  });
  return true;
}

export function insurerTurn(world: World, insurer: Caller): void {
  const { hero, homestead, board } = world;
  if (homestead?.condemned && insurer.mind.aim !== 'fleeing') putToFlight(insurer);
  if (insurer.mind.aim === 'fleeing') return flee(world, insurer);
  if (wavesWait(world) || missesTurn(insurer, world.round)) return;
  if (insurer.species.rallies) rally(world, insurer);
  if (insurer.species.fellsTrees && fellsTree(world, insurer)) return;
  const client = hero && standing(hero.body) ? hero.body.cell : undefined;
  const target = insurer.species.calls === 'hero' ? client : homestead?.cottage;
  if (target === undefined) return;
  const distance = (cell: Cell): number => board.grid.steps(cell, target) - 1;
  if (distance(insurer.cell) === 0) return work(world, insurer);
  walk(world, insurer, {
    isGoal: (cell) => distance(cell) === 0,
    // One who is already at work will not move, so the others go round to another side.
    cost: (cell) =>
      costOf(world, insurer, cell) * (distance(cell) === 0 && board.at(cell)?.mind ? 4 : 1),
    atLeast: (cell) => Math.max(0, distance(cell)),
  });
}
