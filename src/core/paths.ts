import type { Cell, Grid } from './grid';

export const BLOCKED = Infinity;

export interface Search {
  from: Cell;
  isGoal(cell: Cell): boolean;
  /** The whole-number price of stepping onto a cell, or BLOCKED. */
  cost(cell: Cell): number;
  /** A price that the rest of the way is sure to reach. It only makes the search quicker. */
  atLeast?(cell: Cell): number;
  /** Gives up on ways that cost more. */
  budget?: number;
}

/** The cheapest way to a goal, without its first cell; null if there is none. */
export function findPath(grid: Grid, search: Search): Cell[] | null {
  const { from, budget = Number.MAX_SAFE_INTEGER } = search;
  const visits = new Map<Cell, { spent: number; previous: Cell; closed: boolean }>();
  visits.set(from, { spent: 0, previous: from, closed: false });
  // Prices are small whole numbers, so a list for each price does the work of a heap.
  const open: (Cell[] | undefined)[] = [[from]];
  for (let price = 0; price < open.length; price++) {
    for (let cell = open[price]?.pop(); cell !== undefined; cell = open[price]?.pop()) {
      const visit = visits.get(cell)!;
      if (visit.closed) continue;
      visit.closed = true;
      if (search.isGoal(cell)) {
        const path: Cell[] = [];
        for (let at = cell; at !== from; at = visits.get(at)!.previous) path.push(at);
        return path.reverse();
      }
      for (const next of grid.neighbours(cell)) {
        const known = visits.get(next);
        if (known?.closed) continue;
        const spent = visit.spent + search.cost(next);
        if (spent > budget || (known && known.spent <= spent)) continue;
        visits.set(next, { spent, previous: cell, closed: false });
        (open[Math.max(price, spent + (search.atLeast?.(next) ?? 0))] ??= []).push(next);
      }
    }
  }
  return null;
}
