import type { Canvas } from './canvas';
import { FILL, INK } from './palette';
import type { Key } from './terminal/input';
import { wrap } from './text';

const MOST_SHOWN = 3;

/** Why a letter might have been meant as a command, and not understood. */
function hintFor(key: Key): string | null {
  if (/^[A-Z]$/.test(key)) return `"${key}" does nothing here. Is Caps Lock on?`;
  if (!/^(?![a-z])[\p{L}\p{M}]$/u.test(key)) return null;
  return `"${key}" does nothing here. Switch your keyboard to a Latin layout.`;
}

/** Lines at the foot of any screen, which stay until the next input. */
export class Notices {
  private told: string[] = [];
  private hint: string | null = null;
  private lastPicture: readonly string[] = [];

  tell(notice: string): void {
    this.told.push(notice);
  }

  clear(): void {
    [this.told, this.hint] = [[], null];
  }

  /** If the next frame shows that the key did nothing, it may get a hint. */
  watch(key: Key): void {
    this.hint = hintFor(key);
  }

  /** Draws over a finished frame. */
  draw(canvas: Canvas): void {
    const { hint, lastPicture } = this;
    if (hint && canvas.chars.every((char, index) => char === lastPicture[index])) this.tell(hint);
    [this.hint, this.lastPicture] = [null, canvas.chars.slice()];

    const more = this.told.length - MOST_SHOWN;
    const lines = [...this.told.slice(0, MOST_SHOWN), ...(more > 0 ? [`And ${more} more.`] : [])];
    const rows = lines.flatMap((line) => wrap(line, canvas.width - 2));
    const foot = canvas.whole().part(0, canvas.height - rows.length);
    foot.fill({ bg: FILL.bar });
    rows.forEach((row, y) => foot.text(1, y, row, INK.warning));
  }
}
