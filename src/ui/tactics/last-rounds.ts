// After a death: his last rounds again, each as he saw it before he moved, and then as it went.
import { commandIn } from '../../game/notation/choices';
import type { Pane } from '../drawing/canvas';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawHints } from '../widgets/frame';
import type { Controller } from './controller';
import { drawGame } from './draw-game';
import { standingCost } from './panes/costs';
import { rowsOf } from './panes/log';

export class LastRoundsScreen implements Screen {
  private index = 0;

  constructor(
    private readonly controller: Controller,
    private readonly then: () => void,
  ) {}

  draw(pane: Pane): void {
    const { session, recent } = this.controller;
    const { before, lines } = recent[this.index]!;
    const { known, sensed } = before;
    const command = commandIn(session.commands.at(this.index - recent.length)!);
    drawGame(pane, session, {
      title: `The end again, ${this.index + 1} of ${recent.length}`,
      state: known,
      map: { sensed, centre: known.actors[0]!.cell },
      cost: { hp: 0, text: standingCost(known) ?? '' },
      notes: [
        `Your move: ${command.replace(/(:\d+){2}$/, '').replace(':', ' ')}.`,
        ...rowsOf(lines, pane.width),
      ],
    });
    drawHints(
      pane,
      [
        ['enter', 'go on'],
        ['left', 'back', '←'],
        ['escape', 'skip'],
      ],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    const { app, recent } = this.controller;
    this.index = Math.max(0, this.index + (app.keys.directionOf(key) === 'left' ? -1 : 1));
    if (key !== 'escape' && this.index < recent.length) return;
    app.pop();
    this.then();
  }
}
