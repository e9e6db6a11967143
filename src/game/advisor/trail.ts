// The way across the valley. But for hunters it depends only on what holds still, so that a traveller does not pace.
import type { Cell } from '../../core/grid';
import { memoize } from '../../core/memoize';
import { BLOCKED, findPath } from '../../core/paths';
import type { Command } from '../../rules/round/commands';
import { TERRAIN } from '../../rules/world/terrain';
import type { View } from '../view/view';
import { flamesAhead } from './fire';
import { harmful, inKnownAura, reached, stepTo, walkingDistances, type Goal } from './paths';

/** In tenths of a round. */
const COST = {
  road: 10,
  ground: 11,
  wolfCountry: 14,
  unknown: 16,
  poisonous: 14,
  aura: 22,
  tree: 25,
  crop: 50,
  watched: 30,
  stalked: 120,
  fire: 200,
  /** Where some harm cannot be avoided, one cell less of it is worth only a short way round. */
  lastResort: 100,
};

/** Returns a function that says whether the guards of a site would see him on a cell. A site that he is bound for is left out. */
function watchedOnTheWayTo({ saga, map, content }: View, goal: Cell): (cell: Cell) => boolean {
  const sight = content.valley.notices + 1;
  const posts = (saga?.sites() ?? []).filter(
    ({ guards, post }) => guards.length > 0 && map.grid.range(post, goal) > sight,
  );
  return (cell) => posts.some(({ post }) => map.grid.range(post, cell) <= sight);
}

const unripeCrops = memoize(
  ({ map }: View) => new Set(map.crops().flatMap(({ cell, ripeIn }) => (ripeIn > 0 ? [cell] : []))),
);

/**
 * Null if there is none. A `safe` one keeps to roads and away from hunters,
 * and passes no planted tree, aura or poison that he cannot pull up, unless it is also `brave`.
 */
export function trailTo(
  view: View,
  goal: Goal,
  { safe, brave }: { safe?: boolean; brave?: boolean } = {},
): Cell[] | null {
  const { map, hero, content } = view;
  const { range = 0 } = goal;
  const [watched, flames, crops] = [
    watchedOnTheWayTo(view, goal.cell),
    flamesAhead(view),
    unripeCrops(view),
  ];
  const hunters =
    safe && !view.saga?.sheltered ? map.beastsAfterHim(hero!.cell, content.valley.sight) : [];
  const cost = (cell: Cell): number => {
    const terrain = map.terrain(cell);
    if (terrain === null) return COST.unknown + (watched(cell) ? COST.watched : 0);
    if (!TERRAIN[terrain].passable)
      return cell === goal.cell && terrain === 'gate' ? COST.road : BLOCKED;
    const species = map.species(cell);
    const scalds = inKnownAura(map, cell);
    if (goal.shunned?.has(cell)) return BLOCKED;
    const poisonous = species?.kind === 'plant' && species.poisonous;
    const bars = scalds || species?.kind === 'tree' || (poisonous && !content.fieldcraft);
    if (safe && bars) return brave ? COST.lastResort : BLOCKED;
    return (
      (terrain === 'road' ? COST.road : safe ? COST.wolfCountry : COST.ground) +
      (species?.kind === 'tree' ? COST.tree : poisonous ? COST.poisonous : 0) +
      (scalds ? COST.aura : 0) +
      (watched(cell) ? COST.watched : 0) +
      (terrain === 'plot' && crops.has(cell) ? COST.crop : 0) +
      (hunters.some((hunter) => map.grid.steps(hunter, cell) <= 2) ? COST.stalked : 0) +
      (flames.has(cell) ? COST.fire : 0)
    );
  };
  return findPath(map.grid, {
    from: hero!.cell,
    isGoal: (cell) => reached(view, goal, cell),
    cost,
    atLeast: (cell) => COST.ground * Math.max(0, map.grid.steps(cell, goal.cell) - 2 * range),
  });
}

/** A free step that brings him nearer to a cell further along his way. */
export function sidestep(view: View, trail: readonly Cell[]): Command | null {
  const { map, hero } = view;
  const ahead = trail[Math.min(2, trail.length - 1)]!;
  const closer = map.grid
    .neighbours(hero!.cell)
    .filter(
      (cell) =>
        map.grid.steps(cell, ahead) < map.grid.steps(hero!.cell, ahead) &&
        !harmful(map, cell) &&
        !map.sighting(cell)?.power,
    );
  return closer.map((cell) => stepTo(view, cell)!).find((step) => !view.refusal(step)) ?? null;
}

/** The steps to beside a cell, by the way that he would travel. */
export function stepsTo(view: View, cell: Cell): number {
  const goal = { cell, range: 1 };
  return (
    (trailTo(view, goal, { safe: true }) ?? trailTo(view, goal))?.length ??
    walkingDistances(view)(cell)
  );
}
