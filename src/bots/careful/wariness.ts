import { least, sum } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { findPath } from '../../core/paths';
import {
  harmful,
  inKnownAura,
  reached,
  route,
  stepTo,
  walkingCost,
  type Goal,
} from '../../game/advisor/paths';
import type { View } from '../../game/view/view';
import type { Command } from '../../rules/round/commands';
import { firstLegal } from '../bot';
import { monstersInSight } from '../hunting';

/** What it is worth in detour to keep off a cell, by its steps from a hunting monster. */
const BERTH = [60, 60, 8];

/** Burns a beast that is about to bite, or a plant that has grown up beside the hero. */
export function wardOff(view: View): Command | null {
  const { map, hero } = view;
  const { cell } = hero!;
  const pressed = !view.saga?.sheltered && map.beastsAfterHim(cell, 1).length > 0;
  const scares = pressed && hero!.burn.left === 0 && view.content.fieldcraft !== undefined;
  return firstLegal(
    view,
    (pressed || inKnownAura(map, cell)) && { type: 'burn' },
    scares && { type: 'shout' },
  );
}

/** Stays put, unless a neighbouring cell is safer. */
export function dodge(view: View): Command {
  const { map, hero } = view;
  const here = hero!.cell;
  const hunters = map.sightings(here, 3).filter(({ danger }) => danger === 'attacks');
  const risk = (cell: Cell): number => {
    const other = cell === here ? undefined : map.sighting(cell);
    const near = hunters.map((hunter) => Math.max(0, 4 - map.grid.steps(hunter.cell, cell)) ** 2);
    const touches = harmful(map, cell) || (other && other.species.kind !== 'plant');
    return (touches ? 100 : 0) + near.reduce((total, value) => total + value, 0);
  };
  const open = map.grid.neighbours(here).filter((cell) => firstLegal(view, stepTo(view, cell)));
  return stepTo(view, least([here, ...open], risk)) ?? { type: 'wait' };
}

/** As `route`, but it also gives a wide berth to any hunting monster that is not the goal. */
function waryRoute(view: View, goal: Goal): Cell[] | null {
  const { grid } = view.map;
  const monsters = monstersInSight(view).filter(
    ({ cell, aim }) => aim === 'hunting' && cell !== goal.cell,
  );
  if (monsters.length === 0) return route(view, goal);
  const cost = walkingCost(view);
  const { range = 0 } = goal;
  const berth = (cell: Cell): number =>
    sum(monsters.map((one) => BERTH[grid.steps(one.cell, cell)] ?? 0));
  const meeting = view.map.terrain(goal.cell) === 'gate' || view.map.sighting(goal.cell)?.aim;
  return findPath(grid, {
    from: view.hero!.cell,
    isGoal: (cell) => reached(view, goal, cell),
    cost: (cell) => (meeting && cell === goal.cell ? 1 : cost(cell) + berth(cell)),
    atLeast: (cell) => 2 * Math.max(0, grid.steps(cell, goal.cell) - 2 * range - 1),
  });
}

/** One step toward a goal, burning through if there is no way round. Null if it cannot go on. */
export function approach(view: View, goal: Goal): Command | null {
  const safe = waryRoute(view, goal);
  if (safe) return firstLegal(view, stepTo(view, safe[0]));
  const [next] = route(view, goal, true) ?? [];
  if (next === undefined) return null;
  const direction = view.map.grid.directionTo(view.hero!.cell, next)!;
  if (view.map.species(next)?.kind === 'tree') return firstLegal(view, { type: 'fell', direction });
  const clear = !harmful(view.map, next) && !view.map.species(next);
  if (clear || view.hero!.burn.left > 0) return firstLegal(view, stepTo(view, next));
  return firstLegal(view, { type: 'burn' });
}

/** As `approach`, for a goal that it may not have, or may have reached. */
export const walkTo = (view: View, goal: Goal | null | undefined): Command | null =>
  goal && !reached(view, goal, view.hero!.cell) ? approach(view, goal) : null;
