import { NOWHERE, type Cell } from '../../core/grid';
import { describeOffset } from '../../game/tactics/wording/actors';
import { heroOf } from '../../rules/tactics/model/actors';
import type { Pane } from '../drawing/canvas';
import { INK } from '../drawing/palette';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawHints } from '../widgets/frame';
import type { Controller } from './controller';
import { drawGame, type Overrides } from './draw-game';

/** What a cell is being chosen for. */
export interface Purpose {
  /** What Enter does, as the hint says it. */
  verb: string;
  /** The cells that Tab goes round. The cursor starts on the first. */
  stops: readonly Cell[];
  show(cell: Cell, width: number): Overrides;
  refuses?(cell: Cell): boolean;
  pick(cell: Cell): void;
}

const LEAP = 5;

export class CursorScreen implements Screen {
  private cell: Cell;

  constructor(
    private readonly controller: Controller,
    private readonly purpose: Purpose,
    start?: Cell,
  ) {
    this.cell = start ?? purpose.stops[0] ?? heroOf(controller.session.view.known).cell;
  }

  draw(pane: Pane): void {
    const { cell, purpose } = this;
    const { session } = this.controller;
    const { known } = session.view;
    const here = heroOf(known).cell;
    const shown = purpose.show(cell, pane.width);
    const onClick = (clicked: Cell): void =>
      clicked === cell ? this.press('enter') : void (this.cell = clicked);
    const centre = known.grid.range(here, cell) > known.content.range.sight ? cell : here;
    const layout = drawGame(pane, session, {
      ...shown,
      map: { ...shown.map, cursor: cell, centre, onClick },
      onPick: (actor) => (this.cell = actor.cell),
    });
    layout.actions.text(1, 0, `Cursor: ${describeOffset(known.grid, here, cell)}`, INK.soft);
    drawHints(
      pane,
      [
        ['enter', purpose.verb],
        ['tab', 'next'],
        ['right', 'move', '←↑↓→'],
        ['escape', 'back'],
      ],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    const { app, session } = this.controller;
    const { stops } = this.purpose;
    const far = app.keys.directionOf(key, 'run-');
    const direction = far ?? app.keys.directionOf(key);
    for (let left = far ? LEAP : 1; direction && left > 0; left--) {
      const next = session.view.known.grid.toward(this.cell, direction);
      if (next !== NOWHERE) this.cell = next;
    }
    if (key === 'tab')
      this.cell = stops[(stops.indexOf(this.cell) + 1) % stops.length] ?? this.cell;
    // The reason is on the screen already, and the arrows that follow must not be steps.
    if (key === 'enter' && this.purpose.refuses?.(this.cell)) return;
    if (key === 'escape' || key === 'enter' || app.keys.intentOf(key) === 'look') app.pop();
    if (key === 'enter') this.purpose.pick(this.cell);
  }
}
