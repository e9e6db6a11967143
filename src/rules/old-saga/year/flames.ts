// Where wildfire is, and where it goes next. Nothing here changes anything.
import type { Cell, Grid } from '../../../core/grid';
import { memoize } from '../../../core/memoize';
import type { Content } from '../../tables/tables';
import type { World } from '../../world/world';
import type { Fire } from './tables';

export const NO_FIRES: readonly Fire[] = [];

/** The lists are replaced and never changed, so each is indexed once. */
const cellsOf = memoize((list: readonly { cell: Cell }[]) => new Set(list.map(({ cell }) => cell)));

export function isAlight({ saga }: World, cell: Cell): boolean {
  return saga?.fires !== undefined && cellsOf(saga.fires).has(cell);
}

export function isAsh({ saga }: World, cell: Cell): boolean {
  return saga?.ash !== undefined && cellsOf(saga.ash).has(cell);
}

/** The land as fire meets it: the real one, or what the hero knows of it. */
export interface Tinder {
  grid: Grid;
  /** Whether fire can enter a cell at all. */
  open(cell: Cell): boolean;
  hasPlant(cell: Cell): boolean;
}

export function tinderOf(world: World): Tinder {
  const { board } = world;
  return {
    grid: board.grid,
    // Planted trees are green wood.
    open: (cell) =>
      board.fertile(cell) &&
      board.at(cell)?.kind !== 'tree' &&
      !isAlight(world, cell) &&
      !isAsh(world, cell),
    hasPlant: (cell) => board.at(cell)?.kind === 'plant',
  };
}

/** The one rule: a burning plant lights the ground beside it, and burning ground lights only plants. */
export function nextFlames(
  { grid, open, hasPlant }: Tinder,
  front: readonly Fire[],
  round: number,
): Fire[] {
  const lit = new Map<Cell, Fire>();
  for (const { cell: from, fuel, runs } of front) {
    for (const cell of runs > 0 ? grid.neighbours(from) : []) {
      if (lit.has(cell) || !open(cell) || !(fuel || hasPlant(cell))) continue;
      lit.set(cell, { cell, litIn: round, fuel: hasPlant(cell), runs: runs - 1 });
    }
  }
  return [...lit.values()];
}

/** Every cell that a fire would reach from some burning ones, if nothing moved. */
export function reachOf(tinder: Tinder, front: readonly Fire[]): Set<Cell> {
  const burnt = new Set(front.map(({ cell }) => cell));
  const unburnt = { ...tinder, open: (cell: Cell) => !burnt.has(cell) && tinder.open(cell) };
  for (let flames = front; flames.length > 0;) {
    flames = nextFlames(unburnt, flames, 0);
    for (const { cell } of flames) burnt.add(cell);
  }
  return burnt;
}

/** Whether the hero's own fire, lit in some round, burns in this one. */
export function burnsNow({ burn }: Content, lit: number | null, round: number): boolean {
  return lit !== null && round < lit + burn.lasts;
}
