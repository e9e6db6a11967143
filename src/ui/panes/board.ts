import { clamp } from '../../core/arithmetic';
import { NOWHERE, type Cell } from '../../core/grid';
import type { View } from '../../game/view/view';
import type { Pane } from '../canvas';
import { FILL } from '../palette';
import type { Button } from '../terminal/input';
import { tilesOf } from './tiles';
import type { Tint } from './tints';

export interface BoardOptions {
  /** The cell to keep in view; by default the hero's. */
  focus?: Cell;
  cursor?: Cell;
  /** Covers cells with a tint of the caller's. */
  highlight?(cell: Cell): Tint | undefined;
  onClick?(cell: Cell, button: Button): void;
}

const CURSOR = { fg: 16, bg: FILL.cursor, bold: true };

/** The first cell in view along one side. A board that fits is centred. */
function firstInView(focus: number, side: number, room: number): number {
  return side <= room ? -((room - side) >> 1) : clamp(focus - (room >> 1), 0, side - room);
}

export function drawBoard(pane: Pane, view: View, options: BoardOptions = {}): void {
  const { grid } = view.map;
  const middle = grid.cell(grid.width >> 1, grid.height >> 1);
  const focus = grid.point(options.focus ?? options.cursor ?? view.hero?.cell ?? middle);
  const columns = pane.width >> 1;
  const left = firstInView(focus.x, grid.width, columns);
  const top = firstInView(focus.y, grid.height, pane.height);
  const tileAt = tilesOf(view, options.highlight);
  for (let y = 0; y < pane.height; y++) {
    for (let x = 0; x < columns; x++) {
      const cell = grid.cell(left + x, top + y);
      if (cell === NOWHERE) continue;
      const tile = tileAt(cell);
      const marked = cell === options.cursor;
      pane.put(2 * x, y, tile.glyph[0]!, marked ? CURSOR : tile);
      pane.put(2 * x + 1, y, marked ? '<' : tile.glyph[1]!, marked ? CURSOR : tile);
    }
  }
  pane.onClick((button, x, y) => {
    const cell = grid.cell(left + (x >> 1), top + y);
    if (cell !== NOWHERE) options.onClick?.(cell, button);
  });
}
