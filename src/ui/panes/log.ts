import type { Log } from '../../play/sessions/log';
import type { LogLine } from '../../storage/save-schema';
import type { Pane } from '../drawing/canvas';
import { INK, TONE_INK } from '../drawing/palette';
import { wrap } from '../drawing/text';
import type { Scroll } from '../widgets/scroll';

const REGISTER_COLUMN = 34;
/** Lines older than this many rounds fade. */
const FRESH = 1;

const withCount = (line: LogLine, count: number): LogLine =>
  count > 1 ? { ...line, text: `${line.text} ×${count}` } : line;

/** Folds each run of equal lines into one with a count. */
export function folded(lines: readonly LogLine[]): LogLine[] {
  let count = 0;
  return lines.flatMap((line, index) => {
    count = lines[index - 1]?.text === line.text ? count + 1 : 1;
    return lines[index + 1]?.text === line.text ? [] : [withCount(line, count)];
  });
}

/** Newest last, older lines dimmer. */
export function drawLog(pane: Pane, log: Log, round: number): void {
  // What matters to the hero is not pushed out of a short log by the doings of sheep.
  const recent = folded(log.recent(pane.height * 8));
  let spare = recent.length - pane.height;
  const firstFresh = recent.findIndex(
    (line) => round - line.round < FRESH && line.tone !== 'faint',
  );
  const kept = recent.filter(
    (line, index) =>
      !(firstFresh >= 0 && index > firstFresh && line.tone === 'faint' && spare-- > 0),
  );
  const rows = kept
    .slice(-pane.height)
    .flatMap((line) => wrap(line.text, pane.width).map((text, part) => ({ ...line, text, part })));
  const shown = rows.slice(-pane.height);
  // The tail of a line whose head has scrolled away would mean nothing.
  const head = Math.max(
    0,
    shown.findIndex(({ part }) => part === 0),
  );
  shown.slice(head).forEach(({ text, tone, round: when }, y) => {
    pane.text(0, y, text, round - when < FRESH ? TONE_INK[tone] : INK.dim);
  });
}

/** Every birth and kill of one round, equal ones counted, in columns. Returns the rows not shown. */
export function drawRegister(pane: Pane, lines: readonly LogLine[], scroll: Scroll): number {
  const counts = new Map<string, { line: LogLine; count: number }>();
  for (const line of lines) {
    counts.set(line.text, { line, count: (counts.get(line.text)?.count ?? 0) + 1 });
  }
  const entries = [...counts.values()].map(({ line, count }) => withCount(line, count));
  // What befell the human, and what the game has to say, come first.
  const rank = ({ tone }: LogLine): number => (tone === 'faint' ? 2 : tone === 'plain' ? 1 : 0);
  entries.sort((a, b) => rank(a) - rank(b));
  const columns = Math.max(1, Math.floor(pane.width / REGISTER_COLUMN));
  const width = Math.floor(pane.width / columns);
  const rows: LogLine[][] = [];
  for (const entry of entries) {
    const last = rows.at(-1);
    const shares =
      last && last.length < columns && [...last, entry].every(({ text }) => text.length < width);
    if (shares) last.push(entry);
    else rows.push([entry]);
  }
  scroll.window(rows, pane.height).forEach((row, y) => {
    row.forEach(({ text, tone }, column) => pane.text(column * width, y, text, TONE_INK[tone]));
  });
  return Math.max(0, rows.length - pane.height);
}
