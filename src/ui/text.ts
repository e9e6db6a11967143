import type { Style } from './palette';

export type Span = readonly [text: string, style: Style];
/** Plain text, or pieces in their own styles. */
export type Text = string | readonly (string | Span)[];

/** The cell that the right half of a wide character covers. */
export const COVERED = '\x03';

const WIDE = /[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60]/u;
const INVISIBLE = /[\p{M}\p{Cf}]/u;
/** Terminals disagree on the width of these, or would act on them. */
const UNSAFE = /[\p{C}\p{Zl}\p{Zp}\p{Emoji_Presentation}\u{10000}-\u{10ffff}]/u;

/** Any text as screen cells, so that nothing in it can move the cursor or shift a row. */
export function cellsOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split('');
  return [...text.normalize()].flatMap((char) => {
    if (INVISIBLE.test(char)) return [];
    if (UNSAFE.test(char)) return ['?'];
    return WIDE.test(char) ? [char, COVERED] : [char];
  });
}

export function spansOf(text: Text, base: Style = {}): Span[] {
  return (typeof text === 'string' ? [text] : text).map((part) =>
    typeof part === 'string' ? [part, base] : [part[0], { ...base, ...part[1] }],
  );
}

export function widthOf(text: Text): number {
  return spansOf(text).reduce((width, [part]) => width + cellsOf(part).length, 0);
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
      const chars = [...word];
      do lines.push(chars.splice(0, room).join(''));
      while (chars.length > 0);
    }
  }
  return lines;
}

/** As `wrap`, for text in several styles. Nothing but spaces gives no lines. */
export function wrapSpans(spans: readonly Span[], width: number): Span[][] {
  const rows: Span[][] = [];
  let room = 0;
  for (const [text, style] of spans) {
    for (const word of text.match(/\S+ */g) ?? []) {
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
