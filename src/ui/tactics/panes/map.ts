import { NOWHERE, type Cell } from '../../../core/grid';
import type { State } from '../../../rules/tactics/model/state';
import type { Pane } from '../../drawing/canvas';
import { FILL } from '../../drawing/palette';
import type { Button } from '../../terminal/keys';
import { Tiles } from './tiles';

export interface MapScene {
  state: State;
  sensed: ReadonlySet<Cell>;
  /** What the camera follows. */
  centre: Cell;
  /** Whose marks to show alone. */
  focus?: number;
  cursor?: Cell;
  /** The cells that a blow is crossing, and the harm that it has just done. */
  flashes?: readonly Cell[];
  wounds?: ReadonlyMap<Cell, number>;
  onClick?(cell: Cell, button: Button): void;
}

const FLASH = { blow: 252, wound: 196, ink: 16 };

/** The first column or row to show. A board that fits is centred. */
function originOf(centre: number, shown: number, length: number): number {
  return length <= shown ? (length - shown) >> 1 : centre - (shown >> 1);
}

/** `cellWidth` is 1 for an overview. */
export function drawMap(pane: Pane, scene: MapScene, cellWidth: 1 | 2 = 2): void {
  const { state, sensed, centre, cursor, flashes = [], wounds } = scene;
  const { grid } = state;
  const columns = Math.floor(pane.width / cellWidth);
  const left = originOf(grid.x(centre), columns, grid.width);
  const top = originOf(grid.y(centre), pane.height, grid.height);
  const tiles = new Tiles(state, sensed, pane.display.depth, scene.focus);
  for (let y = 0; y < pane.height; y++) {
    for (let column = 0; column < columns; column++) {
      const cell = grid.cell(left + column, top + y);
      if (cell === NOWHERE) continue;
      const { glyph, sign, paper } = tiles.at(cell);
      const x = column * cellWidth;
      const wound = wounds?.get(cell);
      const bg = cell === cursor ? FILL.cursor : flashes.includes(cell) ? FLASH.blow : paper;
      const litUp = bg !== paper;
      pane.set(x, y, glyph[0], litUp ? FLASH.ink : glyph[1].fg, bg, glyph[1].bold);
      if (cellWidth === 2) {
        const char = cell === cursor ? '<' : sign[0];
        pane.set(x + 1, y, char, litUp ? FLASH.ink : sign[1].fg, bg, sign[1].bold);
      }
      if (wound)
        pane.part(x, y, 2, 1).text(0, 0, String(Math.min(wound, 99)).padEnd(2), {
          fg: 231,
          bg: FLASH.wound,
          bold: true,
        });
      if (cell === (cursor ?? state.actors[0]!.cell)) pane.restCursor(x, y);
    }
  }
  pane.onClick((button, x, y) => {
    const cell = grid.cell(left + Math.floor(x / cellWidth), top + y);
    if (cell !== NOWHERE) scene.onClick?.(cell, button);
  });
}
