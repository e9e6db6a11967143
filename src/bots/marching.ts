// Getting about a saga's valley. A bot has no memory, so its way depends only on what holds still, or it would pace.
import { NOWHERE, type Cell } from '../core/grid';
import { memoize } from '../core/memoize';
import { BLOCKED, findPath } from '../core/paths';
import { flamesAhead } from '../game/advisor/fire';
import { harmful, inKnownAura, reached, stepTo, type Goal } from '../game/advisor/paths';
import type { View } from '../game/view/view';
import type { Command } from '../rules/commands';
import { TERRAIN } from '../rules/terrain';
import { firstLegal } from './bot';

/** In tenths of a round. */
const COST = {
  road: 10,
  ground: 11,
  unknown: 16,
  poisonous: 14,
  aura: 22,
  tree: 25,
  crop: 50,
  watched: 30,
  fire: 200,
};

/** Returns a function that says whether the guards of a site would see him on a cell. A site that he is bound for is left out. */
function watchedOnTheWayTo({ saga, map, content }: View, goal: Cell): (cell: Cell) => boolean {
  const sight = content.valley.notices + 1;
  const posts = saga!
    .sites()
    .filter(({ guards, post }) => guards.length > 0 && map.grid.range(post, goal) > sight);
  return (cell) => posts.some(({ post }) => map.grid.range(post, cell) <= sight);
}

const unripeCrops = memoize(
  ({ map }: View) => new Set(map.crops().flatMap(({ cell, ripeIn }) => (ripeIn > 0 ? [cell] : []))),
);

/** Null if there is none, or none within so many rounds. */
export function wayTo(view: View, goal: Goal, rounds?: number): Cell[] | null {
  const { map, hero } = view;
  const { range = 0 } = goal;
  const [watched, flames, crops] = [
    watchedOnTheWayTo(view, goal.cell),
    flamesAhead(view),
    unripeCrops(view),
  ];
  const cost = (cell: Cell): number => {
    const terrain = map.terrain(cell);
    if (terrain === null) return COST.unknown + (watched(cell) ? COST.watched : 0);
    if (!TERRAIN[terrain].passable)
      return cell === goal.cell && terrain === 'gate' ? COST.road : BLOCKED;
    const species = map.species(cell);
    return (
      (terrain === 'road' ? COST.road : COST.ground) +
      (species?.kind === 'tree'
        ? COST.tree
        : species?.kind === 'plant' && species.poisonous
          ? COST.poisonous
          : 0) +
      (inKnownAura(map, cell) ? COST.aura : 0) +
      (watched(cell) ? COST.watched : 0) +
      (terrain === 'plot' && crops.has(cell) ? COST.crop : 0) +
      (flames.has(cell) ? COST.fire : 0)
    );
  };
  return findPath(map.grid, {
    from: hero!.cell,
    isGoal: (cell) => reached(view, goal, cell),
    cost,
    budget: rounds && rounds * COST.ground,
    atLeast: (cell) => COST.ground * Math.max(0, map.grid.steps(cell, goal.cell) - 2 * range),
  });
}

/** A free step that brings him nearer to a cell further along his way. */
function sidestep(view: View, ahead: Cell): Command | null {
  const { map, hero } = view;
  const closer = map.grid
    .neighbours(hero!.cell)
    .filter(
      (cell) =>
        map.grid.steps(cell, ahead) < map.grid.steps(hero!.cell, ahead) &&
        !harmful(map, cell) &&
        !map.sighting(cell)?.power,
    );
  return firstLegal(view, ...closer.map((cell) => stepTo(view, cell)));
}

/** One step toward a goal, or whatever clears the way for it. Null if he is there, or cannot get there. */
export function march(view: View, goal: Goal, rounds?: number): Command | null {
  const { map, hero } = view;
  const way = wayTo(view, goal, rounds) ?? [];
  const [next = NOWHERE] = way;
  const step = next === NOWHERE ? null : stepTo(view, next);
  if (!step) return null;
  const { direction } = step;
  const other = map.sighting(next);
  const ablaze = hero!.burn.left > 0;
  if (flamesAhead(view).has(next) && !flamesAhead(view).has(hero!.cell)) return { type: 'wait' };
  if (!ablaze && inKnownAura(map, hero!.cell) && hero!.burn.readyIn === 0) return { type: 'burn' };
  if (
    !ablaze &&
    inKnownAura(map, next) &&
    !inKnownAura(map, hero!.cell) &&
    hero!.burn.readyIn > 1 &&
    way.slice(0, 3).every((cell) => inKnownAura(map, cell))
  )
    return { type: 'wait' };
  if (other?.species.kind === 'tree') return firstLegal(view, { type: 'fell', direction });
  if (other?.species.kind === 'plant')
    return firstLegal(
      view,
      other.species.poisonous && !ablaze && { type: 'gather', direction },
      step,
    );
  if (!other || other.species.kind === 'monster' || (ablaze && !other.vitals))
    return firstLegal(view, step);
  const shelled = other.species.kind === 'animal' && other.species.shell > hero!.power;
  return (
    sidestep(view, way[Math.min(2, way.length - 1)]!) ??
    firstLegal(
      view,
      other.danger === 'none' && other.power <= hero!.power && !shelled && step,
      { type: 'burn' },
      { type: 'wait' },
    )
  );
}
