import { sum } from '../../core/arithmetic';
import type { DuelView } from '../../game/view/duel-view';
import { duelOption } from '../../game/wording/duel-menu';
import type { Happening } from '../../play/happenings';
import type { Pane } from '../canvas';
import { intentOf } from '../keymap';
import { INK } from '../palette';
import { drawBoard } from '../panes/board';
import { drawFighters, FIGHTERS_HEIGHT, type Flash } from '../panes/fighters';
import { seedAndRound, whereabouts } from '../panes/layout';
import { drawLog } from '../panes/log';
import type { Screen } from '../screen';
import type { Sitting } from '../sitting';
import type { Key } from '../terminal/input';
import { drawHeader, drawHints, drawRule } from '../widgets/frame';
import { drawItem, Menu, numbered, type MenuItem } from '../widgets/menu';
import { commandItem } from './pack';
import { Popup } from './popup';

const ACTIONS = ['light', 'heavy', 'defend', 'heal', 'special', 'flask', 'repair'] as const;
const MENU_ROWS = 5;
const WIDEST = 104;
const FLASH_MS = 350;
const NO_FLASH: Flash = { hero: 0, enemy: 0 };
/** With this many rows to spare, the ground around the duel is shown too. */
const ROOM_FOR_MAP = 9;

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
    const title = view.mode === 'duel' ? 'Practice duel' : `Duel in the ${whereabouts(view)}`;
    drawHeader(pane, title, seedAndRound(view));
    const logHeight = Math.max(3, (pane.height - 12) >> 2);
    const body = pane.part(0, 2, pane.width, pane.height - logHeight - 4);
    const needed = FIGHTERS_HEIGHT + 1 + MENU_ROWS;
    const spare = body.height - needed - 1;
    const showsMap = spare >= ROOM_FOR_MAP && view.mode !== 'duel';
    if (showsMap) drawBoard(body.part(0, 0, body.width, spare - 1), view);
    const stage = (showsMap ? body.part(0, spare) : body).centred(
      Math.min(WIDEST, body.width),
      needed,
    );
    drawFighters(stage, this.duel, view.champion!, this.flash);
    this.drawMenu(stage.part(0, FIGHTERS_HEIGHT + 1));
    drawRule(pane, body.top + body.height);
    drawLog(pane.part(1, body.top + body.height + 1, pane.width - 2, logHeight), log, view.round);
    drawHints(
      pane,
      [
        ['', 'act', '1-9'],
        ['enter', 'choose'],
        ['tab', 'fight on'],
        ['s', 'burn'],
        ['?', 'help'],
        ['q', 'quit'],
      ],
      this.pressHint,
    );
  }

  press(key: Key): void {
    const intent = intentOf(key);
    const isDigit = /^\d$/.test(key);
    if (key === 'tab') this.sitting.order({ type: 'fight' });
    else if (intent === 'burn') this.sitting.order({ type: 'burn' });
    else if (!isDigit && (intent === 'left' || intent === 'right')) this.switchColumn();
    else if (key !== ' ') this.menu.press(key);
  }

  private switchColumn(): void {
    const { index } = this.menu;
    this.menu.index =
      index < MENU_ROWS ? Math.min(index + MENU_ROWS, this.items().length - 1) : index - MENU_ROWS;
  }

  private drawMenu(pane: Pane): void {
    const divide = (pane.width >> 1) + 4;
    this.items().forEach((item, index) => {
      const left = index < MENU_ROWS;
      const line = pane.part(
        left ? 0 : divide,
        index % MENU_ROWS,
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
    const more = { label: 'More', detail: 'burn', pick: () => this.openMore() };
    return numbered([
      ...ACTIONS.map((type, index) => item(type, index < MENU_ROWS ? 9 : 7)),
      more,
      item('flee', 7),
    ]);
  }

  private openMore(): void {
    const { app, session } = this.sitting;
    const { damage, lasts } = session.view.content.burn;
    const burns = this.duel.bout.enemy.species.guardsLair
      ? 'no use here'
      : `${damage} a round for ${lasts} rounds`;
    app.push(
      new Popup(app, 'More', numbered([commandItem(this.sitting, { type: 'burn' }, burns)])),
    );
  }
}
