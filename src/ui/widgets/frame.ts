import { sum } from '../../core/arithmetic';
import type { Pane } from '../drawing/canvas';
import { FILL, INK, type Style } from '../drawing/palette';
import { widthOf, type Text } from '../drawing/text';
import type { Key } from '../terminal/keys';

/** Draws a titled box, and returns its inside. */
export function drawFrame(pane: Pane, title: string, edge: Style = INK.dim): Pane {
  const across = '─'.repeat(Math.max(0, pane.width - 2));
  pane.fill({ bg: FILL.panel });
  for (let y = 1; y < pane.height - 1; y++) {
    pane.put(0, y, '│', edge);
    pane.put(pane.width - 1, y, '│', edge);
  }
  pane.text(0, 0, `┌${across}┐`, edge);
  pane.text(0, pane.height - 1, `└${across}┘`, edge);
  if (title) pane.part(2, 0, pane.width - 4).text(0, 0, ` ${title} `, INK.heading);
  return pane.part(2, 1, pane.width - 4, pane.height - 2);
}

export function drawRule(pane: Pane, y: number): void {
  pane.row(y).fill(INK.rule, '─');
}

/** The top line of a screen. */
export function drawHeader(pane: Pane, title: string, aside: Text = ''): void {
  const line = pane.part(1, 0, pane.width - 2, 1);
  line.part(line.text(0, 0, title, INK.heading) + 2, 0).right(0, aside, INK.dim);
}

/** A key, what it does, and how to show the key if its name will not do. */
export type Hint = readonly [key: Key, does: string, shown?: string];

export function keyLabel(key: Key): string {
  const named: Record<Key, string> = {
    escape: 'Esc',
    ' ': 'Space',
    pageup: 'PgUp',
    pagedown: 'PgDn',
  };
  if ([...key].length === 1 && key !== ' ') return key;
  return named[key] ?? key.replace(/(^|-)[a-z]/g, (start) => start.toUpperCase());
}

const textOf = ([key, does, shown = keyLabel(key)]: Hint): Text => [
  [shown, INK.key],
  [` ${does}`, INK.soft],
];

/** As many of the first hints as leave room for all of the kept ones, and then those. */
export function keeping(kept: readonly Hint[], first: readonly Hint[], width: number): Hint[] {
  const hints = [...first, ...kept];
  const needed = (): number => sum(hints.map((hint) => widthOf(textOf(hint)) + 2)) - 1;
  while (hints.length > kept.length && needed() > width) hints.splice(-kept.length - 1, 1);
  return hints;
}

/** The bottom line of a screen: as many hints as fit, each of which can be clicked. */
export function drawHints(pane: Pane, hints: readonly Hint[], press: (key: Key) => void): void {
  const line = pane.row(pane.height - 1).fill({ bg: FILL.bar });
  let x = 1;
  for (const hint of hints) {
    const text = textOf(hint);
    if (x + widthOf(text) > line.width) return;
    line.part(x, 0, widthOf(text)).onClick(() => press(hint[0]));
    x = line.text(x, 0, text) + 2;
  }
}
