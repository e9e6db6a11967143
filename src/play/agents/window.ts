import { NOWHERE, type Cell, type Grid } from '../../core/grid';

const RADIUS = 6;
export const WINDOW_SIDE = 2 * RADIUS + 1;

/** The rows of letters round a cell. `beyond` fills what is off the board. */
export function windowOf(
  grid: Grid,
  middle: Cell,
  letterAt: (cell: Cell) => string,
  beyond: string,
): string[] {
  const { x, y } = grid.point(middle);
  const rows: string[] = [];
  for (let down = -RADIUS; down <= RADIUS; down++) {
    let row = '';
    for (let across = -RADIUS; across <= RADIUS; across++) {
      const cell = grid.cell(x + across, y + down);
      row += cell === NOWHERE ? beyond : letterAt(cell);
    }
    rows.push(row);
  }
  return rows;
}
