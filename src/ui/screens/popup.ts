import { BadInput } from '../../core/bad-input';
import type { App } from '../app';
import type { Pane } from '../drawing/canvas';
import { INK } from '../drawing/palette';
import { widthOf, wrap } from '../drawing/text';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawFrame } from '../widgets/frame';
import { Menu, type MenuItem } from '../widgets/menu';

const TEXT_WIDTH = 56;
/** More words than this get a wider box, so that they fit the shortest screen. */
const LONG_TEXT = 420;
const WIDEST = 74;

/** `about` is shown under the menu while the item is selected, where it has room to wrap. */
export type PopupItem = MenuItem & { about?: string };

/** A box over the screen below, with some words and a choice. Choosing, or Esc, closes it. */
export class Popup implements Screen {
  readonly overlay = true;
  private readonly menu: Menu;

  constructor(
    private readonly app: App,
    private readonly title: string,
    private readonly items: readonly PopupItem[],
    private readonly words: string = '',
    selected: number = 0,
  ) {
    const closing = items.map((item) => ({
      ...item,
      pick(): void {
        app.pop();
        item.pick();
      },
    }));
    this.menu = new Menu(() => closing);
    this.menu.index = selected;
  }

  draw(pane: Pane): void {
    const wanted = Math.max(
      this.menu.width,
      widthOf(this.title) + 4,
      Math.min(
        this.words.length > LONG_TEXT ? pane.width : TEXT_WIDTH,
        WIDEST,
        Math.max(widthOf(this.words), ...this.items.map(({ about = '' }) => widthOf(about))),
      ),
    );
    const width = Math.min(wanted, pane.width - 6);
    const lines = this.words
      ? this.words.split('\n').flatMap((paragraph) => [...wrap(paragraph, width), ''])
      : [];
    const abouts = this.items.map(({ about }) => (about ? ['', ...wrap(about, width)] : []));
    const aboutRows = Math.max(0, ...abouts.map(({ length }) => length));
    const height = lines.length + this.items.length + aboutRows;
    pane.onClick(() => this.app.pop());
    // It sits low, so that the hero and the gauges of a duel stay in view.
    const rows = Math.min(height + 2, pane.height - 2);
    const top = Math.min(pane.height - 1 - rows, Math.floor(pane.height * 0.66));
    const box = pane.part((pane.width - width - 4) >> 1, top, width + 4, rows);
    box.onClick(() => {});
    const inside = drawFrame(box, this.title);
    lines.forEach((line, y) => inside.text(0, y, line, INK.text));
    const foot = inside.height - aboutRows;
    this.menu.draw(inside.part(0, lines.length, inside.width, foot - lines.length));
    abouts[this.menu.index]?.forEach((line, y) => inside.text(0, foot + y, line, INK.text));
  }

  press(key: Key): void {
    if (!this.menu.press(key) && (key === 'escape' || key === 'q')) this.app.pop();
  }
}

export function tellUser(app: App, title: string, words: string): void {
  app.push(new Popup(app, title, [{ label: 'OK', pick() {} }], words));
}

/** "No" is selected, so that a stray Enter does no harm. */
export function confirm(
  app: App,
  title: string,
  words: string,
  yes: string,
  pick: () => void,
): void {
  const items = [
    { key: 'n', label: 'No', pick() {} },
    { key: app.keys.yes, label: yes, pick },
  ];
  app.guard.raise();
  app.push(new Popup(app, title, items, words));
}

/** Shows a bad file or name in a box, and lets the player carry on. */
export function reportingBadInput(app: App, title: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    tellUser(app, title, error.message);
  }
}
