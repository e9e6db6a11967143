import { aboutRelic } from '../../game/tactics/wording/names';
import type { Command } from '../../rules/tactics/model/commands';
import { rowOf } from '../../rules/tactics/model/rows';
import type { Pane } from '../drawing/canvas';
import { FILL, INK } from '../drawing/palette';
import { wrap } from '../drawing/text';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawFrame, drawHints } from '../widgets/frame';
import type { Controller } from './controller';
import { openHelp } from './pages';

const WIDTH = 76;
const ROWS_EACH = 4;

/** One relic of a few. Esc puts the choice off, and it waits. */
export class OfferScreen implements Screen {
  readonly overlay = true;
  private index = 0;

  constructor(
    private readonly controller: Controller,
    private readonly offer: readonly string[],
  ) {
    controller.app.guard.raise();
  }

  draw(pane: Pane): void {
    const { content } = this.controller.session.view.known;
    const box = pane.centred(WIDTH, this.offer.length * ROWS_EACH + 2);
    const inside = drawFrame(box, 'Choose a relic');
    this.offer.forEach((id, index) => {
      const relic = rowOf(content.relics, id);
      const { name, family } = relic;
      const card = inside.part(0, index * ROWS_EACH + 1, inside.width, ROWS_EACH - 1);
      const chosen = index === this.index;
      if (chosen) card.fill({ bg: FILL.selected }).restCursor(1, 0);
      card.text(0, 0, [
        [`${chosen ? '>' : ' '} ${index + 1} `, INK.key],
        [name, INK.bright],
      ]);
      card.right(0, `${family} `, INK.magic);
      wrap(aboutRelic(relic), card.width - 5).forEach((line, y) => card.text(4, y + 1, line));
      card.onClick(() => this.press(`${index + 1}`));
    });
    drawHints(
      pane,
      [
        ['enter', 'take it'],
        ['down', 'choose', '↑↓'],
        ['escape', 'later'],
        ['n', 'none of them'],
      ],
      (key) => this.press(key),
    );
  }

  private answer(command: Command): void {
    this.controller.app.pop();
    this.controller.order(command);
  }

  press(key: Key): void {
    const { offer, controller } = this;
    const choice = key === 'enter' ? offer[this.index] : offer[Number(key) - 1];
    const direction = controller.app.keys.directionOf(key);
    if (choice) this.answer({ type: 'choose', choice });
    else if (controller.app.keys.intentOf(key) === 'help') openHelp(controller);
    else if (key === 'n') this.answer({ type: 'pass' });
    else if (key === 'escape') controller.app.pop();
    else if (direction === 'up' || direction === 'down')
      this.index = (this.index + (direction === 'up' ? offer.length - 1 : 1)) % offer.length;
  }
}
