import { aboutRelic } from '../../game/tactics/wording/names';
import { isChaser, isMonster } from '../../rules/tactics/model/actors';
import type { Command } from '../../rules/tactics/model/commands';
import { rowOf } from '../../rules/tactics/model/rows';
import type { Pane } from '../drawing/canvas';
import { FILL, INK } from '../drawing/palette';
import { wrap, wrapSpans, type Span } from '../drawing/text';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawFrame, drawHints } from '../widgets/frame';
import type { Controller } from './controller';
import { drawGame } from './draw-game';
import { openHelp } from './pages';
import { layOut } from './panes/layout';

const WIDTH = 76;
const ROWS_EACH = 4;
const INDENT = 5;

/** One relic of a few. Esc puts the choice off, and it waits. */
export class OfferScreen implements Screen {
  private index = 0;

  constructor(
    private readonly controller: Controller,
    private readonly offer: readonly string[],
  ) {
    controller.app.guard.raise();
  }

  /** Its cards cover the map only if nobody is in view. */
  get overlay(): boolean {
    const { actors, arrivals } = this.controller.session.view.known;
    return arrivals.length === 0 && !actors.some((actor) => isMonster(actor) || isChaser(actor));
  }

  /** In the log's place, so that he can read the fight. If there is too little room, only the chosen one is told in full. */
  private drawUnderFight(pane: Pane): void {
    const { content } = this.controller.session.view.known;
    const cards = this.offer.map((id, index) => {
      const relic = rowOf(content.relics, id);
      const spans: Span[] = [
        [`${relic.name} `, INK.bright],
        [`(${relic.family}) `, INK.magic],
        [aboutRelic(relic), INK.text],
      ];
      return { index, rows: wrapSpans(spans, pane.width - INDENT) };
    });
    const top = pane.height - layOut(pane).log.height - 2;
    const room = pane.part(0, top, pane.width, pane.height - top - 1).fill({ bg: FILL.panel });
    let spare = room.height - cards.length - (cards[this.index]!.rows.length - 1);
    let y = 0;
    for (const { index, rows } of cards) {
      const chosen = index === this.index;
      const height = chosen || rows.length - 1 <= spare ? rows.length : 1;
      if (!chosen) spare -= height - 1;
      const card = room.part(0, y, room.width, height);
      if (chosen) card.fill({ bg: FILL.selected }).restCursor(1, 0);
      card.text(0, 0, `${chosen ? '>' : ' '} ${index + 1}`, INK.key);
      rows.slice(0, height).forEach((row, line) => card.text(INDENT - 1, line, row));
      if (height < rows.length) card.right(0, '…', INK.key);
      card.onClick(() => this.press(`${index + 1}`));
      y += height;
    }
  }

  private drawCards(pane: Pane): void {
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
  }

  draw(pane: Pane): void {
    if (!this.overlay) {
      drawGame(pane, this.controller.session, { title: 'Choose a relic', notes: [] });
      this.drawUnderFight(pane);
    } else this.drawCards(pane);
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
