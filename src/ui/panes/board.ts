import { NOWHERE, type Cell, type Grid } from '../../core/grid';
import { memoize } from '../../core/memoize';
import type { View } from '../../game/view/view';
import type { Pane } from '../drawing/canvas';
import { FILL, PAPER } from '../drawing/palette';
import type { Button } from '../terminal/keys';
import { Camera } from './camera';
import type { Tile } from './marks';
import { TilePainter } from './tiles';
import type { Tint } from './tints';

interface BoardOptions {
  /** The cell to keep in view; by default the hero's. */
  focus?: Cell;
  cursor?: Cell;
  /** Covers cells with a tint of the caller's. */
  highlight?(cell: Cell): Tint | undefined;
  onClick?(cell: Cell, button: Button): void;
}

const CURSOR = { fg: 16, bg: FILL.cursor, bold: true };

/** Screens that show one board share its camera, so that it does not jump between them. */
const cameraOver = memoize<Grid, Camera>(() => new Camera());

function drawTile(pane: Pane, x: number, y: number, tile: Tile): void {
  const { glyph, fg = PAPER, bg = PAPER } = tile;
  for (const half of [0, 1]) {
    if (glyph === '▀▀') pane.pixels(x + half, y, fg, bg);
    else if (glyph === '▄▄') pane.pixels(x + half, y, bg, fg);
    else pane.put(x + half, y, glyph[half]!, tile);
  }
}

export function drawBoard(pane: Pane, view: View, options: BoardOptions = {}): void {
  const { grid } = view.map;
  const middle = grid.cell(grid.width >> 1, grid.height >> 1);
  const focus = grid.point(options.focus ?? options.cursor ?? view.hero?.cell ?? middle);
  const columns = pane.width >> 1;
  const camera = options.focus === undefined ? cameraOver(grid) : new Camera();
  const { x: left, y: top } = camera.aim(grid, focus, columns, pane.height);
  const painter = new TilePainter(view, pane.display, options.highlight);
  for (let y = 0; y < pane.height; y++) {
    for (let x = 0; x < columns; x++) {
      const cell = grid.cell(left + x, top + y);
      if (cell === NOWHERE) continue;
      const tile = painter.tile(cell);
      const marked = cell === options.cursor;
      drawTile(pane, 2 * x, y, marked ? { ...CURSOR, glyph: `${tile.glyph[0]}<` } : tile);
    }
  }
  const resting = options.cursor ?? view.hero?.cell;
  if (resting !== undefined) pane.restCursor(2 * (grid.x(resting) - left), grid.y(resting) - top);
  pane.onClick((button, x, y) => {
    const cell = grid.cell(left + (x >> 1), top + y);
    if (cell !== NOWHERE) options.onClick?.(cell, button);
  });
}
