// What wildfire would do, by what the hero knows of the land.
import type { Cell } from '../../core/grid';
import { memoize } from '../../core/memoize';
import { nextFlames, reachOf, type Tinder } from '../../rules/old-saga/year/flames';
import type { View } from '../view/view';

function knownTinder({ map }: View): Tinder {
  return {
    grid: map.grid,
    open: (cell) =>
      map.terrain(cell) === 'ground' &&
      map.species(cell)?.kind !== 'tree' &&
      !map.isAsh(cell) &&
      !map.isAlight(cell),
    hasPlant: (cell) => map.species(cell)?.kind === 'plant',
  };
}

/** The cells that a fire would reach if some plants were lit. Empty in a season in which nothing catches. */
export function fireFrom(view: View, cells: readonly Cell[]): Set<Cell> {
  const runs = view.content.wildfire ? (view.saga?.calendar?.season.fireRuns ?? 0) : 0;
  const tinder = knownTinder(view);
  const lit = runs === 0 ? [] : cells.filter((cell) => tinder.open(cell) && tinder.hasPlant(cell));
  return reachOf(
    tinder,
    lit.map((cell) => ({ cell, fuel: true, runs, litIn: 0 })),
  );
}

export function reachesCottage({ homestead, map }: View, burnt: ReadonlySet<Cell>): boolean {
  return (
    homestead !== null && map.grid.square(homestead.cottage, 1).some((cell) => burnt.has(cell))
  );
}

/** The cells that will be alight at the end of the coming round. */
export const flamesAhead = memoize((view: View): ReadonlySet<Cell> => {
  const fires = view.map.fires();
  const front = fires.filter(({ litIn }) => litIn === view.round);
  return new Set([...fires, ...nextFlames(knownTinder(view), front, 0)].map(({ cell }) => cell));
});
