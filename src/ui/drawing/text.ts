import { cellsOf, graphemesOf, isSimple } from './cells';
import type { Style } from './palette';

export { cellsOf, COVERED } from './cells';

export type Span = readonly [text: string, style: Style];
/** Plain text, or pieces in their own styles. */
export type Text = string | readonly (string | Span)[];

export function spansOf(text: Text, base: Style = {}): Span[] {
  return (typeof text === 'string' ? [text] : text).map((part) =>
    typeof part === 'string' ? [part, base] : [part[0], { ...base, ...part[1] }],
  );
}

export function widthOf(text: Text): number {
  if (typeof text === 'string' && isSimple(text)) return text.length;
  if (typeof text === 'string') return cellsOf(text).length;
  return text.reduce(
    (width, part) => width + widthOf(typeof part === 'string' ? part : part[0]),
    0,
  );
}

/** As `padEnd`, but by cells. */
export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** Cuts a word into pieces that fit, never between a letter and its marks. */
export function piecesOf(word: string, width: number): string[] {
  if (widthOf(word) <= width) return [word];
  const pieces: string[] = [];
  let room = 0;
  for (const grapheme of graphemesOf(word)) {
    const needed = widthOf(grapheme);
    if (needed > room || pieces.length === 0) {
      pieces.push('');
      room = width;
    }
    pieces[pieces.length - 1] += grapheme;
    room -= needed;
  }
  return pieces;
}

/** Breaks text into lines between words, and within a word only if it must. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  const room = Math.max(1, width);
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) <= room) {
      lines[lines.length - 1] = `${last} ${word}`;
    } else {
      lines.push(...piecesOf(word, room));
    }
  }
  return lines;
}

/** As `wrap`, for text in several styles. Nothing but spaces gives no lines. */
export function wrapSpans(spans: readonly Span[], width: number): Span[][] {
  const rows: Span[][] = [];
  let room = 0;
  for (const [text, style] of spans) {
    const words = (text.match(/\S+ */g) ?? []).flatMap((word) =>
      widthOf(word.trimEnd()) > width ? piecesOf(word, width) : word,
    );
    for (const word of words) {
      if (widthOf(word.trimEnd()) > room) {
        rows.push([]);
        room = width;
      }
      // A space at the very end of a full row would be taken for more text.
      rows.at(-1)!.push([widthOf(word) > room ? word.trimEnd() : word, style]);
      room -= widthOf(word);
    }
  }
  return rows;
}

/** Labels in rows, with dots between them, as many to a row as fit. */
export function packed(labels: readonly Span[], width: number): Span[][] {
  const rows: Span[][] = [];
  for (const [label, ink] of labels) {
    const last = rows.at(-1);
    const joined: Span = [` · ${label}`, ink];
    if (last && widthOf([...last, joined]) <= width) last.push(joined);
    else rows.push([[label, ink]]);
  }
  return rows;
}
