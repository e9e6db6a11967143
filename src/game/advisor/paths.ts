import { distanceMap, UNREACHABLE } from '../../core/distances';
import { NOWHERE, type Cell } from '../../core/grid';
import { BLOCKED, findPath } from '../../core/paths';
import { isBoss } from '../../rules/monsters/nature';
import type { Command } from '../../rules/round/commands';
import { monstersOf } from '../../rules/tables/registry';
import type { Species } from '../../rules/tables/tables';
import { HOME, LAIR, PEDLAR } from '../../rules/world/place-names';
import { TERRAIN } from '../../rules/world/terrain';
import type { MapView } from '../view/map-view';
import type { View } from '../view/view';
import { flamesAhead } from './fire';

const COST = {
  road: 2,
  ground: 3,
  unknown: 4,
  /** In a saga a dead end costs time that matters, and a road leads to every site. */
  unknownInSaga: 6,
  animalInTheWay: 4,
  unripeCrop: 40,
  besideAHunter: 25,
  nearAGuard: 10,
  fire: 60,
  harm: 200,
};

/** Anywhere within `range` of a cell. With no range, the cell itself, even if it is taken. */
export interface Goal {
  cell: Cell;
  range?: number;
  /** Cells to keep off on the way. */
  shunned?: ReadonlySet<Cell>;
  /** Where he last saw the monsters that he has met on the way. */
  lurking?: readonly Cell[];
}

/** What an errand has learnt of the way. */
export type Detours = Pick<Goal, 'shunned' | 'lurking'>;

export function inKnownAura(map: MapView, cell: Cell): boolean {
  for (let way = 0; way < 4; way++) {
    const next = map.grid.neighbour(cell, way);
    if (next !== NOWHERE && map.hasAura(next)) return true;
  }
  return false;
}

const isPoisonous = (species?: Species): boolean => species?.kind === 'plant' && species.poisonous;

/** Whether stepping on a cell is known to hurt. */
export function harmful(map: MapView, cell: Cell): boolean {
  return isPoisonous(map.species(cell)) || inKnownAura(map, cell);
}

/** What it costs to walk each cell, by what the hero knows. He hopes that the unseen is open. */
export function walkingCost(
  view: View,
  brave: boolean = false,
  { shunned, lurking = [] }: Detours = {},
): (cell: Cell) => number {
  const { map, content } = view;
  const from = view.hero?.cell ?? NOWHERE;
  const hunters = map.beastsAfterHim(from, content.valley.sight);
  const flames = flamesAhead(view);
  const guards = view.saga
    ? map
        .sightings(from, content.valley.sight, ({ kind }) => kind === 'monster')
        .map(({ cell }) => cell)
        .concat(lurking)
    : [];
  const nearAGuard = (cell: Cell): boolean =>
    guards.some((guard) => map.grid.range(guard, cell) <= content.valley.notices);
  const stalked = (cell: Cell): boolean =>
    hunters.some((hunter) => map.grid.steps(hunter, cell) <= 2);
  const unknown = view.saga ? COST.unknownInSaga : COST.unknown;
  return (cell) => {
    const terrain = map.terrain(cell);
    if ((terrain !== null && !TERRAIN[terrain].passable) || shunned?.has(cell)) return BLOCKED;
    const species = map.species(cell);
    if (isPoisonous(species) || inKnownAura(map, cell)) return brave ? COST.harm : BLOCKED;
    let cost = terrain === null ? unknown : terrain === 'road' ? COST.road : COST.ground;
    if (flames.has(cell)) cost += COST.fire;
    if (guards.length > 0 && nearAGuard(cell)) cost += COST.nearAGuard;
    if (species?.kind === 'tree') return brave ? COST.harm : BLOCKED;
    if (terrain === 'plot' && map.crop(cell)?.ripeIn) cost += COST.unripeCrop;
    if (species && species.kind !== 'plant') {
      // Whatever stands further on will probably have moved by the time he gets there.
      if (map.grid.steps(from, cell) === 1) return brave ? COST.harm : BLOCKED;
      cost += COST.animalInTheWay;
    }
    return hunters.length > 0 && stalked(cell) ? cost + COST.besideAHunter : cost;
  };
}

/** Whether known ground lets something walk from one cell to another in so many steps. */
export function canReach(map: MapView, from: Cell, to: Cell, steps: number): boolean {
  const cost = (cell: Cell): number =>
    TERRAIN[map.terrain(cell) ?? 'ground'].passable ? 1 : BLOCKED;
  if (map.grid.steps(from, to) > steps) return false;
  return findPath(map.grid, { from, isGoal: (cell) => cell === to, cost, budget: steps }) !== null;
}

export function reached({ map }: View, { cell, range = 0 }: Goal, from: Cell): boolean {
  return map.grid.range(from, cell) <= range;
}

/** The way to a goal that avoids known harm, or, if `brave`, meets as little as it can. */
export function route(
  view: View,
  goal: Goal,
  brave: boolean = false,
  budget?: number,
): Cell[] | null {
  const { map, hero } = view;
  if (!hero) return null;
  const cost = walkingCost(view, brave, goal);
  const { range = 0 } = goal;
  const meeting = map.terrain(goal.cell) === 'gate' || map.sighting(goal.cell)?.aim;
  return findPath(map.grid, {
    from: hero.cell,
    isGoal: (cell) => reached(view, goal, cell),
    cost: (cell) => (meeting && cell === goal.cell ? COST.ground : cost(cell)),
    budget,
    atLeast: (cell) => COST.road * Math.max(0, map.grid.steps(cell, goal.cell) - 2 * range),
  });
}

export function stepTo({ map, hero }: View, cell: Cell | undefined): Command<'move'> | null {
  const direction = hero && cell !== undefined && map.grid.directionTo(hero.cell, cell);
  return direction ? { type: 'move', direction } : null;
}

/** Where a journey to a place ends: by the cottage, through an open gate, or in the middle. */
export function goalOfPlace(view: View, id: string): Goal | null {
  if (id === PEDLAR) return view.pedlar && { cell: view.pedlar.cell, range: 1 };
  const place = view.map.places().find((known) => known.id === id);
  if (!place) return null;
  const enter = id === LAIR && view.champion?.missingKeys.length === 0;
  const near = id === HOME || id === LAIR ? 1 : Math.min(1, place.radius >> 1);
  return { cell: place.centre, range: enter ? 0 : near };
}

const TRIES = 12;
/** A prime, so that one try after another lands all over the place. */
const STRIDE = 37;

/** Where to look next in the location that the hero stands in: at a monster, or out of his sight. */
export function searchingSpot(view: View, id: string): Cell | undefined {
  const { map, hero, content, round } = view;
  if (map.placeAt(hero!.cell) !== id || monstersOf(content, id).length === 0) return undefined;
  const { centre, radius } = map.places().find((place) => place.id === id)!;
  const monsters = map.sightings(
    hero!.cell,
    radius,
    (species) => species.kind === 'monster' && !isBoss(species),
  );
  const hidden = map.grid.disc(centre, radius).filter((cell) => !map.inSight(cell));
  const guesses = hidden
    .slice(0, TRIES)
    .map((_, index) => hidden[((round + index) * STRIDE) % hidden.length]!);
  return [...monsters.map(({ cell }) => cell), ...guesses].find((cell) =>
    route(view, { cell }, false, 12 * radius),
  );
}

/** Returns a function that gives the steps to beside any cell, by what he knows of the land. */
export function walkingDistances({ map, hero }: View): (cell: Cell) => number {
  const { grid } = map;
  const steps = distanceMap(
    grid,
    [hero!.cell],
    (cell) => TERRAIN[map.terrain(cell) ?? 'ground'].passable,
  );
  return (cell) => {
    const known = grid
      .square(cell, 1)
      .map((near) => steps[near]!)
      .filter((count) => count !== UNREACHABLE);
    return known.length > 0 ? Math.min(...known) : grid.steps(hero!.cell, cell);
  };
}
