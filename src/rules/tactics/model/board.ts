// Questions about cells.
import { NOWHERE, type Cell, type Grid } from '../../../core/grid';
import { memoize } from '../../../core/memoize';
import { groundIndex, UNKNOWN } from './rows';
import { NO_WAY, type Actor, type State, type Way } from './state';
import type { Ground } from './tables';

export const WAYS: readonly Way[] = [0, 1, 2, 3];
export const opposite = (way: Way): Way => (way + 2) % 4;

export function groundAt({ content, ground }: State, cell: Cell): Ground {
  return content.grounds[cell === NOWHERE ? UNKNOWN : ground[cell]!]!;
}

export function setGround(state: State, cell: Cell, id: string): void {
  state.ground = state.ground.with(cell, groundIndex(state.content, id));
}

export const covers = (grid: Grid, { cell: own, girth }: Actor, cell: Cell): boolean =>
  own === cell || (girth > 0 && cell !== NOWHERE && grid.range(own, cell) <= girth);

export function actorAt({ actors, grid }: State, cell: Cell): Actor | undefined {
  for (let index = 0; index < actors.length; index++) {
    const actor = actors[index]!;
    // Nearly everybody stands on one cell, and a call for each would be most of the search.
    if (actor.girth === 0 ? actor.cell === cell : covers(grid, actor, cell)) return actor;
  }
  return undefined;
}

export type ActorFinder = (cell: Cell) => Actor | undefined;

const indexesFor = memoize((grid: Grid) => new Int32Array(grid.size));

/** `actorAt` for many cells. It holds until somebody moves, or until it is next asked for. */
export function actorFinder({ actors, grid }: State): ActorFinder {
  const indexes = indexesFor(grid);
  for (let index = actors.length - 1; index >= 0; index--) {
    const { cell, girth } = actors[index]!;
    if (girth === 0) indexes[cell] = index;
    else for (const part of grid.square(cell, girth)) indexes[part] = index;
  }
  return (cell) => {
    // Old entries are never cleared, so each is checked.
    const index = indexes[cell]!;
    return index < actors.length && covers(grid, actors[index]!, cell) ? actors[index] : undefined;
  };
}

/** The steps from a cell to the nearest part of somebody. */
export function stepsTo(grid: Grid, from: Cell, { cell, girth }: Actor): number {
  if (girth === 0) return grid.steps(from, cell);
  const beyond = (apart: number): number => Math.max(0, Math.abs(apart) - girth);
  return beyond(grid.x(cell) - grid.x(from)) + beyond(grid.y(cell) - grid.y(from));
}

export const isSolid = ({ height }: Ground): boolean => height === 'low' || height === 'tall';
const blocksSight = ({ height, opaque }: Ground): boolean => height === 'tall' || opaque === true;
export const isFlat = (state: State, cell: Cell): boolean =>
  groundAt(state, cell).height === 'flat';
export const isFree = (state: State, cell: Cell): boolean =>
  isFlat(state, cell) && !actorAt(state, cell);

/** The way that leads most nearly from one cell to another. */
export function wayToward(grid: Grid, from: Cell, to: Cell): Way {
  const [dx, dy] = [grid.x(to) - grid.x(from), grid.y(to) - grid.y(from)];
  return Math.abs(dx) >= Math.abs(dy) ? (dx > 0 ? 1 : 3) : dy < 0 ? 0 : 2;
}

/** The way along a row or column from one cell to another, or NO_WAY. */
export function wayTo(grid: Grid, from: Cell, to: Cell): Way {
  const dx = grid.x(to) - grid.x(from);
  const dy = grid.y(to) - grid.y(from);
  if ((dx === 0) === (dy === 0)) return NO_WAY;
  return dx === 0 ? (dy < 0 ? 0 : 2) : dx > 0 ? 1 : 3;
}

/**
 * Whether nothing tall or opaque lies between two cells. It is the same from both ends.
 * If so, `between` is left holding the cells that the line passes.
 */
export function inLineOfSight(state: State, from: Cell, to: Cell, between?: Cell[]): boolean {
  const { grid } = state;
  const [x, y] = [grid.x(from), grid.y(from)];
  const [dx, dy] = [grid.x(to) - x, grid.y(to) - y];
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  // A line that runs exactly between two cells is tried through each. Only one of even length can.
  for (let lean = 0; lean < 2 - (length % 2); lean++) {
    let step = 1;
    while (between?.length) between.pop();
    for (; step < length; step++) {
      const across = Math.floor((2 * dx * step + length - lean) / (2 * length));
      const down = Math.floor((2 * dy * step + length - lean) / (2 * length));
      const cell = grid.cell(x + across, y + down);
      if (blocksSight(groundAt(state, cell))) break;
      between?.push(cell);
    }
    if (step >= length) return true;
  }
  return false;
}

export function sees(state: State, from: Cell, to: Cell, range: number): boolean {
  return state.grid.inDisc(from, range, to) && inLineOfSight(state, from, to);
}

/** The steps from a cell to each within `most`, nearest first, over ground that `passes`. */
export function stepsFrom(
  state: State,
  from: Cell,
  most: number,
  passes: (ground: Ground) => boolean,
): Map<Cell, number> {
  const steps = new Map([[from, 0]]);
  for (const [cell, taken] of steps) {
    if (taken === most) break;
    for (const way of WAYS) {
      const next = state.grid.neighbour(cell, way);
      if (next !== NOWHERE && !steps.has(next) && passes(groundAt(state, next)))
        steps.set(next, taken + 1);
    }
  }
  return steps;
}

export const walkable = ({ height }: Ground): boolean => height === 'flat';

export function freeCellNear(state: State, cell: Cell): Cell | undefined {
  const suits = (near: Cell): boolean => isFree(state, near) && !groundAt(state, near).onEnter;
  return suits(cell) ? cell : [...stepsFrom(state, cell, 4, walkable).keys()].find(suits);
}
