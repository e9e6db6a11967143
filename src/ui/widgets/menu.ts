import { clamp } from '../../core/arithmetic';
import type { Pane } from '../drawing/canvas';
import { FILL, INK } from '../drawing/palette';
import { widthOf, type Text } from '../drawing/text';
import type { Key } from '../terminal/keys';

export interface MenuItem {
  /** The one-character key that picks it at once. */
  key?: Key;
  label: string;
  detail?: Text;
  /** Shown dim. It can still be picked, so that it can say why it will not work. */
  unavailable?: boolean;
  pick(): void;
}

const MOVES: Record<Key, number> = {
  up: -1,
  k: -1,
  '8': -1,
  'wheel-up': -1,
  'shift-tab': -1,
  down: 1,
  j: 1,
  '2': 1,
  'wheel-down': 1,
  tab: 1,
};

/** Gives the first nine items the keys 1 to 9. */
export function numbered(items: readonly MenuItem[]): MenuItem[] {
  return items.map((item, index) => (index < 9 ? { key: String(index + 1), ...item } : item));
}

/** Draws one item on the first row of a pane, and lets the mouse pick it. */
export function drawItem(pane: Pane, item: MenuItem, selected: boolean, labelWidth: number): void {
  const line = pane.row(0);
  if (selected) line.fill({ bg: FILL.selected }).restCursor(1, 0);
  const faded = selected ? INK.soft : INK.dim;
  const ink = item.unavailable ? faded : selected ? INK.bright : INK.text;
  line.text(0, 0, [
    [selected ? '> ' : '  ', INK.key],
    [item.key ?? '', item.unavailable ? INK.dim : INK.key],
  ]);
  line.text(4, 0, item.label, ink);
  line.text(6 + labelWidth, 0, item.detail ?? '', item.unavailable ? faded : INK.soft);
  line.onClick(() => item.pick());
}

/** A list to choose from by arrows, by key or by mouse. It scrolls if it must. */
export class Menu {
  index = 0;

  /** The items are asked for each time, so that they can follow what they describe. */
  constructor(readonly items: () => readonly MenuItem[]) {}

  private static labelWidth(items: readonly MenuItem[]): number {
    return Math.max(0, ...items.map(({ label }) => widthOf(label)));
  }

  get width(): number {
    const items = this.items();
    const details = Math.max(0, ...items.map(({ detail }) => widthOf(detail ?? '')));
    return 5 + Menu.labelWidth(items) + (details > 0 ? details + 2 : 0);
  }

  /** Returns whether the key meant anything to it. */
  press(key: Key): boolean {
    const items = this.items();
    const keyed = items.findIndex((item) => item.key === key);
    const move = Object.hasOwn(MOVES, key) ? MOVES[key]! : 0;
    if (keyed >= 0) this.index = keyed;
    if (keyed >= 0 || key === 'enter' || key === ' ') items[this.index]?.pick();
    else if (move !== 0)
      this.index = (this.index + move + items.length) % Math.max(1, items.length);
    else return false;
    return true;
  }

  draw(pane: Pane): void {
    const items = this.items();
    this.index = clamp(this.index, 0, Math.max(0, items.length - 1));
    const first = clamp(
      this.index - (pane.height >> 1),
      0,
      Math.max(0, items.length - pane.height),
    );
    const longest = Menu.labelWidth(items);
    const labelWidth = this.width <= pane.width ? longest : Math.min(longest, pane.width >> 1);
    items.slice(first, first + pane.height).forEach((item, y) => {
      const pick = (): void => {
        this.index = first + y;
        item.pick();
      };
      drawItem(pane.row(y), { ...item, pick }, first + y === this.index, labelWidth);
    });
    if (first > 0) pane.right(0, '↑', INK.dim);
    if (first + pane.height < items.length) pane.right(pane.height - 1, '↓', INK.dim);
  }
}
