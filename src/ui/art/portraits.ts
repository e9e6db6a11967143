import { heroColour, likenessOf } from '../../content/portraits';
import type { Pane } from '../drawing/canvas';

export const PORTRAIT_HEIGHT = 5;

/** A hero or a monster, of any edition. */
type Sitter = Parameters<typeof likenessOf>[0] & { colour?: number };

interface Size {
  width: number;
  height: number;
}

/** Without the margin that all of its rows share. */
function trimmed(rows: readonly string[]): string[] {
  const indent = Math.min(...rows.filter((row) => row.trim()).map((row) => row.search(/\S/)));
  return rows.map((row) => row.slice(indent).trimEnd());
}

function sizeOf(rows: readonly string[]): Size {
  return { width: Math.max(...rows.map((row) => row.length)), height: rows.length };
}

function rowsFor(who: Sitter, room: Size): string[] {
  const { portrait, largePortrait } = likenessOf(who);
  if (largePortrait) {
    const large = trimmed(largePortrait);
    const { width, height } = sizeOf(large);
    if (width <= room.width && height <= room.height) return large;
  }
  return trimmed(portrait);
}

/** Of the portrait that `drawPortrait` would choose. A small one may be larger than the room. */
export function portraitSize(who: Sitter, room: Size): Size {
  return sizeOf(rowsFor(who, room));
}

/** Stands it on the pane's bottom row. Any colour but its owner's is a flash, and hides the accents. */
export function drawPortrait(pane: Pane, who: Sitter, colour: number): void {
  const rows = rowsFor(who, pane);
  const { width, height } = sizeOf(rows);
  const [left, top] = [Math.max(0, (pane.width - width) >> 1), pane.height - height];
  const own = who.colour ?? heroColour(who.id);
  const accents = colour === own ? likenessOf(who).portraitColours : undefined;
  rows.forEach((row, y) =>
    [...row].forEach((char, x) => {
      if (char !== ' ') pane.put(left + x, top + y, char, { fg: accents?.[char] ?? colour });
    }),
  );
}
