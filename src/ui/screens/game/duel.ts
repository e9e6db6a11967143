import { sum } from '../../../core/arithmetic';
import { counted } from '../../../core/words';
import type { DuelView } from '../../../game/view/duel-view';
import { duelOption } from '../../../game/wording/duel-menu';
import type { Happening } from '../../../play/happenings';
import type { Pane } from '../../canvas';
import { INK } from '../../palette';
import { drawDuel, DUEL_MENU_ROWS } from '../../panes/duel';
import type { Flash } from '../../panes/fighters';
import type { Screen } from '../../screen';
import type { Sitting } from '../../sitting';
import type { Key } from '../../terminal/input';
import { drawHints, type Hint } from '../../widgets/frame';
import { drawItem, Menu, numbered, type MenuItem } from '../../widgets/menu';
import { commandItem, packItems } from './pack';
import { Popup } from '../popup';

const ACTIONS = ['light', 'heavy', 'defend', 'heal', 'special', 'flask', 'repair'] as const;
const FLASH_MS = 350;
const NO_FLASH: Flash = { hero: 0, enemy: 0 };

export class DuelScreen implements Screen {
  private readonly menu = new Menu(() => this.items());
  private flash = NO_FLASH;
  private endFlash = (): void => {};

  constructor(
    private readonly sitting: Sitting,
    private readonly pressHint: (key: Key) => void,
  ) {}

  private get duel(): DuelView {
    return this.sitting.session.view.duel!;
  }

  /** Makes hits flash. */
  hear(happenings: readonly Happening[]): void {
    const { app, session } = this.sitting;
    const enemy = session.view.duel?.bout.enemy.species.id;
    const taken = (who: (species: string) => boolean): number =>
      sum(
        happenings.map((event) => (event.type === 'hurt' && who(event.species) ? event.amount : 0)),
      );
    if (!app.animated) return;
    this.endFlash();
    this.flash = {
      hero: taken((id) => session.names.isHero(id)),
      enemy: taken((id) => id === enemy),
    };
    this.endFlash = app.later(FLASH_MS, () => (this.flash = NO_FLASH));
  }

  draw(pane: Pane): void {
    const { view, log } = this.sitting.session;
    this.drawMenu(drawDuel(pane, view, this.duel, log, this.flash));
    const { keys } = this.sitting.app;
    drawHints(
      pane,
      [
        ['', 'act', '1-9'],
        ['enter', 'choose'],
        ['tab', 'fight on'],
        [keys.keyOf('shout'), 'shout'],
        ...(this.duel.bout.enemy.species.guardsLair
          ? []
          : [[keys.keyOf('burn'), 'burn'] satisfies Hint]),
        [keys.keyOf('help'), 'help'],
        [keys.keyOf('quit'), 'quit'],
      ],
      this.pressHint,
    );
  }

  press(key: Key): void {
    const intent = this.sitting.app.keys.intentOf(key);
    const isDigit = /^\d$/.test(key);
    if (key === 'tab') this.sitting.order({ type: 'fight' });
    else if (!isDigit && intent === 'pack') this.openMore();
    else if (!isDigit && (intent === 'left' || intent === 'right')) this.switchColumn();
    else if (key !== ' ') this.menu.press(key);
  }

  private switchColumn(): void {
    const { index } = this.menu;
    this.menu.index =
      index < DUEL_MENU_ROWS
        ? Math.min(index + DUEL_MENU_ROWS, this.items().length - 1)
        : index - DUEL_MENU_ROWS;
  }

  private drawMenu(pane: Pane): void {
    const divide = (pane.width >> 1) + 4;
    this.items().forEach((item, index) => {
      const left = index < DUEL_MENU_ROWS;
      const line = pane.part(
        left ? 0 : divide,
        index % DUEL_MENU_ROWS,
        left ? divide - 1 : pane.width - divide,
        1,
      );
      drawItem(line, item, index === this.menu.index, left ? 12 : 9);
    });
  }

  private items(): MenuItem[] {
    const item = (type: (typeof ACTIONS)[number] | 'flee', width: number): MenuItem => {
      const { command, name, effect, note, available } = duelOption(
        this.sitting.session.view,
        this.duel,
        type,
      );
      return {
        label: name,
        detail: [[effect.padEnd(width), available ? INK.bright : INK.dim], note],
        unavailable: !available,
        pick: () => this.sitting.order(command),
      };
    };
    const carried = sum(Object.values(this.sitting.session.view.champion!.pack));
    const more = {
      label: 'More',
      detail: carried > 0 ? `shout, burn, ${counted(carried, 'item')}` : 'shout, burn',
      pick: () => this.openMore(),
    };
    return numbered([
      ...ACTIONS.map((type, index) => item(type, index < DUEL_MENU_ROWS ? 9 : 7)),
      more,
      item('flee', 7),
    ]);
  }

  private openMore(): void {
    const { sitting } = this;
    const { burn, homestead } = sitting.session.view.content;

    const items = [
      commandItem(
        sitting,
        { type: 'shout' },
        `it loses ${homestead.shout.nerve} MP, for ${homestead.shout.mp} of yours`,
      ),
      commandItem(sitting, { type: 'burn' }, `${burn.damage} a round for ${burn.lasts} rounds`),
      ...packItems(sitting),
    ];
    sitting.app.push(new Popup(sitting.app, 'More', numbered(items)));
  }
}
