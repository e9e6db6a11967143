import { sum } from '../../../core/arithmetic';
import { DIRECTIONS } from '../../../core/grid';
import { memoize } from '../../../core/memoize';
import { counted } from '../../../core/words';
import { preview } from '../../../game/advisor/preview';
import type { DuelView } from '../../../game/view/duel-view';
import { circlings } from '../../../game/view/legal';
import type { View } from '../../../game/view/view';
import { duelOption, tollBehind, type DuelOption } from '../../../game/wording/duel-menu';
import type { Happening } from '../../../play/sessions/happenings';
import { BASIC_ACTIONS, type DuelAction } from '../../../rules/combat/kinds';
import { comingMove } from '../../../rules/combat/monster-moves';
import { GOODS } from '../../../rules/hero/goods';
import { immune } from '../../../rules/monsters/nature';
import type { DuelCommand } from '../../../rules/round/commands';
import type { Pane } from '../../drawing/canvas';
import type { GameController } from '../../controller/game-controller';
import type { Intent } from '../../keys/keymap';
import { INK } from '../../drawing/palette';
import { aftermathOf } from '../../panes/aftermath';
import { drawDuel, DUEL_MENU_ROWS } from '../../panes/duel';
import type { Screen } from '../../screen';
import { widthOf } from '../../drawing/text';
import type { Key } from '../../terminal/keys';
import { drawHints, keeping, type Hint } from '../../widgets/frame';
import { drawItem, Menu, numbered, type MenuItem } from '../../widgets/menu';
import { Popup } from '../popup';
import { commandItem, goodLabel } from './pack';

const FLASH_MS = 350;
/** The menu's two columns, and the labels of the right-hand one. */
const WIDTHS = { left: 70, right: 25, widestRight: 36, rightLabel: 5 };
const SHORT_NAMES: Partial<Record<DuelAction, string>> = { repair: 'Repair' };

interface DuelItem extends MenuItem {
  option?: DuelOption;
}

export class DuelScreen implements Screen {
  private readonly menu = new Menu(() => this.items());
  private lastExchange: readonly Happening[] = [];
  private flashing = false;
  /** The previews are played once for each view, however often it is drawn. */
  private readonly itemsFor = memoize((view: View) => this.listItems(view));
  private endFlash = (): void => {};

  constructor(
    private readonly controller: GameController,
    private readonly pressHint: (key: Key) => void,
  ) {}

  private get duel(): DuelView {
    return this.controller.session.view.duel!;
  }

  hear(happenings: readonly Happening[]): void {
    const { app } = this.controller;
    if (happenings[0]?.type === 'refused') return;
    this.lastExchange = happenings;
    this.endFlash();
    this.flashing = app.animated;
    if (app.animated) this.endFlash = app.later(FLASH_MS, () => (this.flashing = false));
  }

  draw(pane: Pane): void {
    const { view, log } = this.controller.session;
    const { menu, rule } = drawDuel(
      pane,
      view,
      this.duel,
      log,
      aftermathOf(this.duel.bout, this.lastExchange, this.flashing),
    );
    this.drawMenu(menu);
    const story = this.items()[this.menu.index]?.option?.story;
    if (story) rule.text(0, 0, ` ${story} `, INK.soft);
    drawHints(pane, this.hints(pane.width), this.pressHint);
  }

  press(key: Key): void {
    const intent = this.controller.app.keys.intentOf(key);
    const isDigit = /^\d$/.test(key);
    if (key === 'tab') this.fightOn();
    else if (!isDigit && intent === 'pack') this.openMore();
    else if (!isDigit && (intent === 'left' || intent === 'right')) this.switchColumn();
    else if (key !== ' ') this.menu.press(key);
  }

  private hints(width: number): Hint[] {
    const { app, session } = this.controller;
    const hint = (intent: Intent, does: string = intent): Hint => [app.keys.keyOf(intent), does];
    const first: Hint[] = [
      ['', 'act', '1-9'],
      ['enter', 'choose'],
      ['tab', 'fight on'],
      ...(session.view.saga ? [hint('bestiary', 'its moves'), hint('build')] : []),
      hint('shout'),
      ...(immune(this.duel.bout.enemy.species) ? [] : [hint('burn')]),
    ];
    return keeping([hint('help'), hint('quit')], first, width);
  }

  /** Out of habit, the key would throw a light attack into a guard. */
  private fightOn(): void {
    const move = comingMove(this.duel.bout);
    const { end } = preview(this.duel.bout, { type: 'light' });
    if (move?.kind === 'guard' && end.outcome !== 'won')
      this.controller.session.note('plain', `You hold back: ${move.name} punishes a light attack.`);
    else this.controller.order({ type: 'fight' });
  }

  private switchColumn(): void {
    const { index } = this.menu;
    this.menu.index =
      index < DUEL_MENU_ROWS
        ? Math.min(index + DUEL_MENU_ROWS, this.items().length - 1)
        : index - DUEL_MENU_ROWS;
  }

  private drawMenu(pane: Pane): void {
    const divide = Math.min(WIDTHS.left, pane.width - WIDTHS.right);
    const leftLabel = Math.max(...this.items().map(({ label }) => widthOf(label)));
    this.items().forEach((item, index) => {
      const left = index < DUEL_MENU_ROWS;
      const line = pane.part(
        left ? 0 : divide,
        index % DUEL_MENU_ROWS,
        left ? divide : Math.min(WIDTHS.widestRight, pane.width - divide - 1),
        1,
      );
      drawItem(line, item, index === this.menu.index, left ? leftLabel : WIDTHS.rightLabel);
      const { answer, fatal } = item.option ?? {};
      if (answer)
        line.right(
          0,
          ` ${answer}`,
          fatal ? INK.danger : answer.includes('win') ? INK.good : INK.text,
        );
    });
  }

  private items(): DuelItem[] {
    return this.itemsFor(this.controller.session.view);
  }

  private listItems(view: View): DuelItem[] {
    const item = (type: (typeof BASIC_ACTIONS)[number] | 'flee'): DuelItem => {
      const option = duelOption(view, this.duel, { type });
      const { command, name, effect, note, available } = option;
      return {
        option,
        label: SHORT_NAMES[type] ?? name,
        detail: [
          [
            effect && `${effect} `.padEnd(['flask', 'repair', 'flee'].includes(type) ? 0 : 9),
            available ? INK.bright : INK.dim,
          ],
          note,
        ],
        unavailable: !available,
        pick: () => this.controller.order(command),
      };
    };
    const carried = sum(Object.values(view.champion!.pack));
    const more = {
      label: 'More',
      detail: carried > 0 ? counted(carried, 'item') : 'shout, burn',
      pick: () => this.openMore(),
    };
    const ways = circlings(view);
    const tolls = ways
      .map((command) => tollBehind(preview(this.duel.bout, command).end, 'enemy'))
      .filter(Boolean);
    const circle = {
      key: '0',
      label: 'Circle',
      detail: [...new Set(tolls)].join(', '),
      unavailable: ways.length === 0,
      pick: () => this.openCircle(),
    };
    return [
      ...numbered([...BASIC_ACTIONS.map(item), more, item('flee')]),
      ...(view.content.tolls ? [circle] : []),
    ];
  }

  /** A line of a popup: both sides of the exchange, or why it cannot be had. */
  private popupItem(command: DuelCommand, label: string): MenuItem {
    const { effect, note, answer } = duelOption(this.controller.session.view, this.duel, command);
    return commandItem(
      this.controller,
      command,
      [effect, note, answer].filter(Boolean).join(' · '),
      label,
    );
  }

  private openCircle(): void {
    const { app, session } = this.controller;
    const flanks = DIRECTIONS.map((direction) => ({ type: 'circle', direction }) as const).filter(
      (command) => session.view.refusal(command)?.why !== 'not-a-flank',
    );
    if (flanks.length === 0) return session.note('plain', 'It is too far off to circle.');
    const items = flanks.map((command) => this.popupItem(command, `Circle ${command.direction}`));
    const first = Math.max(
      0,
      items.findIndex(({ unavailable }) => !unavailable),
    );
    app.push(new Popup(app, 'Circle', numbered(items), '', first));
  }

  private openMore(): void {
    const { app, session } = this.controller;
    const { pack } = session.view.champion!;
    const items = [
      this.popupItem({ type: 'shout' }, 'Shout'),
      this.popupItem({ type: 'burn' }, 'Burn'),
      ...GOODS.filter((item) => pack[item]).map((item) =>
        this.popupItem({ type: 'use', item }, goodLabel(item, pack)),
      ),
    ];
    app.push(new Popup(app, 'More', numbered(items)));
  }
}
