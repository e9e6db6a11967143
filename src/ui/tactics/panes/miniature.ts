// As much of the valley as the hero has seen, shrunk to a small picture.
import type { Cell } from '../../../core/grid';
import { heroOf } from '../../../rules/tactics/model/actors';
import { groundAt } from '../../../rules/tactics/model/board';
import { UNKNOWN } from '../../../rules/tactics/model/rows';
import type { State } from '../../../rules/tactics/model/state';
import type { Pane } from '../../drawing/canvas';
import { mix, pick, type Colour } from '../../drawing/colour';
import { FILL } from '../../drawing/palette';

/** Cells to a pixel, for a hero who has seen next to nothing. */
const LEAST_SCALE = 0.5;
/** How much of a ground's ink goes into its pixel: walls and woods stand out from what he can walk on. */
const INK_SHARE = { flat: 0.35, other: 0.6 };

/** The least and the greatest of one coordinate. */
function span(cells: readonly Cell[], along: (cell: Cell) => number): [number, number] {
  const fold = (keep: typeof Math.min): number => cells.map(along).reduce((a, b) => keep(a, b));
  return [fold(Math.min), fold(Math.max) + 1];
}

export function drawMiniature(pane: Pane, known: State): void {
  const { grid } = known;
  const { depth } = pane.display;
  const here = heroOf(known).cell;
  const seen = [here, ...known.ground.keys()].filter(
    (cell) => cell === here || known.ground[cell] !== UNKNOWN,
  );
  const [left, right] = span(seen, (cell) => grid.x(cell));
  const [top, bottom] = span(seen, (cell) => grid.y(cell));
  const [width, height] = [pane.width, 2 * pane.height];
  const scale = Math.max(LEAST_SCALE, (right - left) / width, (bottom - top) / height);
  const origin = { x: (left + right - width * scale) / 2, y: (top + bottom - height * scale) / 2 };

  const colourAt = (column: number, row: number): Colour => {
    const x = Math.floor(origin.x + (column + 0.5) * scale);
    const y = Math.floor(origin.y + (row + 0.5) * scale);
    const inside = x >= left && x < right && y >= top && y < bottom;
    if (!inside || known.ground[grid.cell(x, y)] === UNKNOWN) return FILL.panel;
    const { look, height: stature } = groundAt(known, grid.cell(x, y));
    const [ink, paper] = [pick(look.ink, depth), pick(look.paper, depth)];
    return depth === 'full'
      ? mix(paper, ink, INK_SHARE[stature === 'flat' ? 'flat' : 'other'])
      : ink;
  };
  for (let y = 0; y < pane.height; y++)
    for (let x = 0; x < width; x++) pane.pixels(x, y, colourAt(x, 2 * y), colourAt(x, 2 * y + 1));
  const [x, y] = [(grid.x(here) + 0.5 - origin.x) / scale, (grid.y(here) + 0.5 - origin.y) / scale];
  pane.put(Math.floor(x), Math.floor(y / 2), '@', { fg: 16, bg: 221, bold: true });
}
