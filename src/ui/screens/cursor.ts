import { NOWHERE, type Cell } from '../../core/grid';
import type { View } from '../../game/view/view';
import type { App } from '../app';
import type { Pane } from '../canvas';
import { directionOf } from '../keymap';
import { INK } from '../palette';
import { drawBoard } from '../panes/board';
import { layOutMap } from '../panes/layout';
import { drawSidebar } from '../panes/sidebar';
import type { Screen } from '../screen';
import type { Key } from '../terminal/input';
import { drawHints } from '../widgets/frame';

/** Lets the keyboard point at a cell, as the mouse can. */
export class CursorScreen implements Screen {
  private cell: Cell;

  constructor(
    private readonly app: App,
    private readonly view: View,
    private readonly question: string,
    private readonly choose: (cell: Cell) => void,
  ) {
    this.cell =
      view.hero?.cell ?? view.map.grid.cell(view.map.grid.width >> 1, view.map.grid.height >> 1);
  }

  draw(pane: Pane): void {
    const { view } = this;
    const layout = layOutMap(pane, view);
    drawBoard(layout.board, view, { cursor: this.cell, onClick: (cell) => this.finish(cell) });
    drawSidebar(layout.sidebar, view);
    layout.goal.text(0, 0, this.question, INK.key);
    drawHints(
      pane,
      [
        ['', 'point', '←↑↓→'],
        ['enter', 'choose'],
        ['escape', 'back'],
      ],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    const direction = directionOf(key);
    const next = direction ? this.view.map.grid.toward(this.cell, direction) : NOWHERE;
    if (next !== NOWHERE) this.cell = next;
    else if (key === 'enter') this.finish(this.cell);
    else if (key === 'escape') this.app.pop();
  }

  private finish(cell: Cell): void {
    this.app.pop();
    this.choose(cell);
  }
}
