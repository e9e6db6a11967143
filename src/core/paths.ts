import { NOWHERE, type Cell, type Grid } from './grid';
import { memoize } from './memoize';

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

/** What a search knows of each cell. An entry counts only if it bears the present search's number. */
class Notes {
  search = 0;
  readonly priced: Int32Array;
  readonly closed: Int32Array;
  readonly cost: Float64Array;
  readonly spent: Float64Array;
  readonly previous: Int32Array;

  constructor({ size }: Grid) {
    this.priced = new Int32Array(size);
    this.closed = new Int32Array(size);
    this.cost = new Float64Array(size);
    this.spent = new Float64Array(size);
    this.previous = new Int32Array(size);
  }
}

const notesFor = memoize((grid: Grid) => new Notes(grid));

/**
 * The cheapest way to a goal, without its first cell; null if there is none.
 * Searches of one grid share their notes, so a search's callbacks must not start another.
 */
export function findPath(grid: Grid, search: Search): Cell[] | null {
  const { from, budget = Number.MAX_SAFE_INTEGER } = search;
  const notes = notesFor(grid);
  const { priced, closed, cost, spent, previous } = notes;
  const present = ++notes.search;
  spent[from] = 0;
  // Prices are small whole numbers, so a list for each price does the work of a heap.
  const open: (Cell[] | undefined)[] = [[from]];
  for (let price = 0; price < open.length; price++) {
    for (let cell = open[price]?.pop(); cell !== undefined; cell = open[price]?.pop()) {
      if (closed[cell] === present) continue;
      closed[cell] = present;
      if (search.isGoal(cell)) {
        const path: Cell[] = [];
        for (let at = cell; at !== from; at = previous[at]!) path.push(at);
        return path.reverse();
      }
      for (let way = 0; way < 4; way++) {
        const next = grid.neighbour(cell, way);
        if (next === NOWHERE || closed[next] === present) continue;
        if (priced[next] !== present) {
          priced[next] = present;
          cost[next] = search.cost(next);
          spent[next] = BLOCKED;
        }
        const total = spent[cell]! + cost[next]!;
        if (total > budget || total >= spent[next]!) continue;
        spent[next] = total;
        previous[next] = cell;
        (open[Math.max(price, total + (search.atLeast?.(next) ?? 0))] ??= []).push(next);
      }
    }
  }
  return null;
}
