import { isDeepStrictEqual } from 'node:util';
import type { Canvas } from '../drawing/canvas';
import { FILL, INK } from '../drawing/palette';
import { wrap } from '../drawing/text';
import type { Key } from '../terminal/keys';
import { keyLabel } from '../widgets/frame';

const MOST_SHOWN = 3;

/** These do nothing at the end of a list, which is plain to see. */
const MOVEMENT = /^([hjkl28]|home|end|.*(up|down|left|right|tab))$/;

/** Why a letter might have been meant as a command, and not understood. */
function keyboardHint(key: Key): string | null {
  if (/^[A-Z]$/.test(key)) return `"${key}" does nothing here. Is Caps Lock on?`;
  if (!/^(?![a-z])[\p{L}\p{M}]$/u.test(key)) return null;
  return `"${key}" does nothing here. Switch your keyboard to a Latin layout.`;
}

function plainHint(key: Key): string | null {
  if (MOVEMENT.test(key)) return null;
  const label = keyLabel(key);
  return `${label === key ? `"${key}"` : label} does nothing here.`;
}

/** All that a frame shows, colours and cursor included. It is a copy, since themes recolour a frame. */
function pictureOf(canvas: Canvas): unknown[] {
  return Object.values(canvas)
    .filter((part: unknown) => part !== canvas.hotspots)
    .map((part: unknown) =>
      Array.isArray(part) || ArrayBuffer.isView(part) ? (part as unknown[]).slice() : part,
    );
}

/** Lines at the foot of any screen, which stay until the next input. */
export class Notices {
  private told: string[] = [];
  private hint: string | null = null;
  private keysSinceFrame = 0;
  private lastPicture: unknown[] = [];

  tell(notice: string): void {
    this.told.push(notice);
  }

  clear(): void {
    [this.told, this.hint] = [[], null];
  }

  /** If the next frame shows that the key did nothing, it may get a hint. */
  watch(key: Key): void {
    // Two keys between frames may have undone each other.
    this.hint = keyboardHint(key) ?? (this.keysSinceFrame++ === 0 ? plainHint(key) : null);
  }

  /** The key has started something whose result is yet to show. */
  expectAnswer(): void {
    this.hint = null;
  }

  /** Draws over a finished frame. */
  draw(canvas: Canvas): void {
    const picture = pictureOf(canvas);
    if (this.hint && isDeepStrictEqual(picture, this.lastPicture)) this.tell(this.hint);
    [this.hint, this.lastPicture, this.keysSinceFrame] = [null, picture, 0];

    const more = this.told.length - MOST_SHOWN;
    const lines = [...this.told.slice(0, MOST_SHOWN), ...(more > 0 ? [`And ${more} more.`] : [])];
    const rows = lines.flatMap((line) => wrap(line, canvas.width - 2));
    const foot = canvas.whole().part(0, canvas.height - rows.length);
    foot.fill({ bg: FILL.bar });
    rows.forEach((row, y) => foot.text(1, y, row, INK.warning));
  }
}
