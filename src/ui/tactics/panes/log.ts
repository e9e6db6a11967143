import type { LogLine } from '../../../storage/save-schema';
import type { Pane } from '../../drawing/canvas';
import { INK, TONE_INK } from '../../drawing/palette';
import { wrapSpans, type Span } from '../../drawing/text';

const INDENT = 2;

/** The sentences of one turn run on as a paragraph. What is said to the player has lines of its own. */
export function rowsOf(lines: readonly LogLine[], width: number): Span[][] {
  const paragraphs: Span[][] = [];
  lines.forEach(({ tone, text, round }, index) => {
    const earlier = lines[index - 1];
    if (tone === 'speech' || earlier?.tone === 'speech' || earlier?.round !== round)
      paragraphs.push([]);
    paragraphs.at(-1)!.push([`${text} `, TONE_INK[tone]]);
  });
  return paragraphs.flatMap((spans) => wrapSpans(spans, width - INDENT));
}

/** The lines from `fresh` on are new since the player's last order. */
export function drawLog(pane: Pane, log: readonly LogLine[], fresh: number): void {
  const recent = rowsOf(log.slice(Math.max(fresh, log.length - 4 * pane.height)), pane.width);
  const room = Math.max(0, pane.height - recent.length);
  const older = rowsOf(log.slice(Math.max(0, fresh - 3 * room), fresh), pane.width).slice(
    -room || Infinity,
  );
  older.forEach((row, y) => pane.text(INDENT, y, row.map(([text]) => text).join(''), INK.dim));
  recent.slice(-pane.height).forEach((row, y) => {
    pane.text(0, older.length + y, y === 0 && recent.length > pane.height ? '…' : '│', INK.key);
    pane.text(INDENT, older.length + y, row);
  });
}
