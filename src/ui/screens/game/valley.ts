import type { GameController } from '../../controller/game-controller';
import type { Pane } from '../../drawing/canvas';
import { seedAndRound } from '../../panes/layout';
import { drawOverview } from '../../panes/overview';
import type { Screen } from '../../screen';
import type { Key } from '../../terminal/keys';
import { drawHeader, drawHints } from '../../widgets/frame';
import { openTravel } from './mode-controls';

/** The map of the whole valley. */
export class ValleyScreen implements Screen {
  constructor(private readonly controller: GameController) {}

  draw(pane: Pane): void {
    const { app, session } = this.controller;
    const { view } = session;
    drawHeader(pane, 'The valley', seedAndRound(view));
    drawOverview(pane.part(0, 1, pane.width, pane.height - 2), view, (cell) => {
      app.pop();
      this.controller.order({ type: 'goto', ...view.map.grid.point(cell) });
    });
    drawHints(
      pane,
      [
        ['escape', 'back'],
        [app.keys.keyOf('travel'), 'travel'],
        ['', 'walk there', 'Click'],
      ],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    const { app } = this.controller;
    const intent = app.keys.intentOf(key);
    if (
      key === 'escape' ||
      key === 'enter' ||
      intent === 'map' ||
      intent === 'quit' ||
      intent === 'travel'
    )
      app.pop();
    if (intent === 'travel') openTravel(this.controller);
  }
}
