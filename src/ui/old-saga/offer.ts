import { clamp } from '../../core/arithmetic';
import { counted } from '../../core/words';
import { cardOf, glossaryFor, offerTitle } from '../../game/old-saga/wording/build';
import type { Offer } from '../../rules/old-saga/offers';
import type { Command } from '../../rules/round/commands';
import { row } from '../../rules/tables/registry';
import { drawEmblem, emblemColour } from '../art/emblems';
import { drawLandscape } from '../art/landscape';
import { sceneOf } from '../art/scenes';
import type { GameController } from '../controller/game-controller';
import type { Pane } from '../drawing/canvas';
import { FILL, INK } from '../drawing/palette';
import { wrap } from '../drawing/text';
import type { Screen } from '../screen';
import { confirm, Popup, tellUser } from '../screens/popup';
import type { Key } from '../terminal/keys';
import { cardLines } from '../widgets/card';
import { drawFrame, drawHeader, drawHints, type Hint } from '../widgets/frame';
import { numbered, type MenuItem } from '../widgets/menu';
import { BuildScreen } from './build';

const CARD = { width: 38, height: 18, tall: 26 };
const FOOT_ROWS = 4;
const STEPS: Record<Key, number> = { left: -1, h: -1, 'shift-tab': -1, right: 1, l: 1, tab: 1 };

/** Up to three cards. A key points at one and Enter takes it, so that a duel's last keys cannot. */
export class OfferScreen implements Screen {
  private index = -1;

  constructor(
    private readonly controller: GameController,
    private readonly offer: Offer,
  ) {}

  draw(pane: Pane): void {
    const { view, names } = this.controller.session;
    const { choices } = this.offer;
    const { waiting } = view.saga!;
    drawLandscape(pane, sceneOf(view.saga!.calendar?.season.id), { dim: true });
    drawHeader(pane, offerTitle(this.offer, names), waiting > 0 ? `${waiting} more to come` : '');
    const cards = choices.map((choice) => cardOf(view, choice));
    const width = Math.min(CARD.width, Math.floor(pane.width / 3));
    const height = clamp(pane.height - 4 - FOOT_ROWS, CARD.height, CARD.tall);
    const table = pane
      .part(0, 1, pane.width, pane.height - 2)
      .centred(width * 3, height + FOOT_ROWS);
    const texts = cards.map((card) => cardLines(card, width - 4));
    // The cards' words begin on one row, under the largest emblem that the longest leaves room for.
    const spare = height - 2 - Math.max(...texts.map(({ length }) => length));
    const emblemRows =
      pane.display.depth === 'basic'
        ? 0
        : spare >= 10
          ? 10
          : spare >= 4 && !pane.display.ascii
            ? Math.min(6, spare)
            : 0;
    cards.forEach((card, index) => {
      const chosen = index === this.index;
      const box = table.part(((3 - cards.length) * width) / 2 + index * width, 0, width, height);
      const inside = drawFrame(
        box,
        `${chosen ? '> ' : ''}${index + 1} ${card.name}`,
        chosen ? INK.bright : { fg: emblemColour(card.tag) },
      );
      if (chosen) box.restCursor(3, 0);
      drawEmblem(inside.part(0, 0, inside.width, emblemRows), card.tag, FILL.panel);
      texts[index]!.forEach((line, y) => inside.text(0, emblemRows + y, line));
      box.onClick(() => (chosen ? this.take() : (this.index = index)));
    });
    const held = (view.champion!.relics ?? []).map((id) => row(view.content.relics!, id).name);
    const room = `Relics, ${held.length} of ${view.content.saga!.relicRoom}: ${held.join(', ') || 'none yet'}.`;
    const notes = this.index >= 0 ? glossaryFor(view.content, cards[this.index]!.exact) : [];
    const meeting = view.content.sites?.find(
      ({ id, kind }) => id === this.offer.from && kind === 'meeting',
    );
    const { coins, seeds, hp, maxHp, mp } = view.champion!;
    const means = `You have ${hp} of ${maxHp} HP, ${mp} MP, ${counted(coins, 'coin')} and ${counted(seeds, 'seed')}.`;
    const foot = [
      ...(meeting ? [meeting.about, means] : []),
      ...notes,
      ...(choices[0]?.kind === 'relic' ? [room] : []),
    ].flatMap((words) => wrap(words, table.width - 2));
    foot.forEach((line, y) => table.text(1, height + y, line, INK.soft));
    const hints: Hint[] = [
      ['right', 'point', `←→ 1-${cards.length}`],
      ...(this.index < 0 ? [] : [['enter', 'take it'] satisfies Hint]),
      ['n', 'take nothing'],
      ['b', 'your build'],
      ['escape', 'later'],
    ];
    drawHints(pane, hints, (key) => this.press(key));
  }

  press(key: Key): void {
    const { app } = this.controller;
    const count = this.offer.choices.length;
    if (Number(key) >= 1 && Number(key) <= count) this.index = Number(key) - 1;
    else if (Object.hasOwn(STEPS, key))
      this.index = this.index < 0 ? 0 : (this.index + STEPS[key]! + count) % count;
    else if (key === 'enter' && this.index >= 0) this.take();
    else if (key === 'b') app.push(new BuildScreen(this.controller));
    else if (key === 'escape' || key === 'q') app.pop();
    else if (key === 'n')
      confirm(app, 'Take nothing?', 'This offer will not be made again.', 'Take nothing', () =>
        this.answer({ type: 'pass' }),
      );
  }

  private answer(command: Command): void {
    this.controller.app.pop();
    this.controller.order(command);
  }

  private take(): void {
    const { app, session } = this.controller;
    const command = { type: 'choose', n: this.index + 1 } as const;
    const refusal = session.view.refusal(command);
    if (!refusal) return this.answer(command);
    if (refusal.why !== 'no-room') return tellUser(app, 'You cannot', session.whyNot(command)!);
    const items = session.view.champion!.relics!.map((relic): MenuItem => {
      const { name, about } = row(session.view.content.relics!, relic);
      const swap = (): void => {
        session.send({ type: 'drop', relic });
        this.answer(command);
      };
      return { label: name, detail: about, pick: swap };
    });
    app.push(new Popup(app, 'No room. Leave which behind, for good?', numbered(items)));
  }
}
