import { BadInput } from '../../core/bad-input';
import { NOWHERE, type Cell, type Grid } from '../../core/grid';
import { quoted } from '../../core/words';

/** The cell in `look 14,9`. */
export function typedCell(grid: Grid, place: string): Cell {
  const [, x, y] = /^(\d+)[\s,:]+(\d+)$/.exec(place) ?? [];
  if (y === undefined) throw new BadInput(`${quoted(place)} is not a cell; write it as look 14,9.`);
  const cell = grid.cell(Number(x), Number(y));
  if (cell === NOWHERE) throw new BadInput('That is off the map.');
  return cell;
}
