import { FOV } from 'rot-js';
import { NOWHERE, type Cell, type Grid } from './grid';

/** The cells that can be seen from `eye`, walls included. */
export function fieldOfView(
  grid: Grid,
  eye: Cell,
  radius: number,
  seeThrough: (cell: Cell) => boolean,
): Set<Cell> {
  const seen = new Set<Cell>();
  const caster = new FOV.RecursiveShadowcasting((x, y) => {
    const cell = grid.cell(x, y);
    return cell !== NOWHERE && seeThrough(cell);
  });
  caster.compute(grid.x(eye), grid.y(eye), radius + 1, (x, y) => {
    const cell = grid.cell(x, y);
    if (cell !== NOWHERE && grid.inDisc(eye, radius, cell)) seen.add(cell);
  });
  return seen;
}
