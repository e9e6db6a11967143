import type { Cell, Grid } from './grid';

export const UNREACHABLE = -1;

/** For every cell, the number of steps to the nearest source, or UNREACHABLE. */
export function distanceMap(
  grid: Grid,
  sources: Iterable<Cell>,
  passable: (cell: Cell) => boolean,
): Int32Array {
  const { width, size } = grid;
  const distances = new Int32Array(size).fill(UNREACHABLE);
  const queue = new Int32Array(size);
  let queued = 0;
  const visit = (cell: Cell, distance: number): void => {
    if (distances[cell] !== UNREACHABLE || (distance > 0 && !passable(cell))) return;
    distances[cell] = distance;
    queue[queued++] = cell;
  };
  for (const source of sources) visit(source, 0);
  for (let next = 0; next < queued; next++) {
    const cell = queue[next]!;
    const further = distances[cell]! + 1;
    const x = cell % width;
    if (cell >= width) visit(cell - width, further);
    if (x < width - 1) visit(cell + 1, further);
    if (cell + width < size) visit(cell + width, further);
    if (x > 0) visit(cell - 1, further);
  }
  return distances;
}
