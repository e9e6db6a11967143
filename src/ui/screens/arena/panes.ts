// The parts that the projector and the player's screen share.
import type { EventView, Leaderboard } from '../../../arena/protocol';
import { winnersOf } from '../../../arena/views';
import { verdictOn } from '../../../arena/wording';
import { clamp } from '../../../core/arithmetic';
import { counted } from '../../../core/words';
import type { Pane } from '../../drawing/canvas';
import { INK, type Style } from '../../drawing/palette';
import { wrap, type Span } from '../../drawing/text';
import { drawHeader, drawRule } from '../../widgets/frame';
import type { Live } from './live';

const LAST_SECONDS = 10;

const EVENT_INK: Record<string, Style> = {
  elimination: INK.heading,
  start: INK.heading,
  end: INK.heading,
  extend: INK.heading,
  kick: INK.warning,
  readmit: INK.magic,
  backfire: INK.warning,
  boomerang: INK.text,
  mushroom: INK.good,
  oneup: INK.magic,
  join: INK.magic,
};

/** "2:05", "1:02:05". */
export function clockFace(seconds: number): string {
  const two = (part: number): string => String(Math.floor(part) % 60).padStart(2, '0');
  const hours = Math.floor(seconds / 3600);
  const minutes = hours > 0 ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60);
  return `${minutes}:${two(seconds)}`;
}

export function headline(board: Leaderboard): Span {
  const { status, secondsLeft } = board;
  if (status === 'over') return [verdictOn(winnersOf(board)), INK.heading];
  if (secondsLeft === null) return ['No time limit', INK.soft];
  if (status === 'waiting') return [`Starts in ${clockFace(secondsLeft)}`, INK.bright];
  return [`${clockFace(secondsLeft)} left`, secondsLeft <= LAST_SECONDS ? INK.danger : INK.bright];
}

/** The top two lines: where the match is, how it stands, and whether that is still true. */
export function drawTop(pane: Pane, { board, trouble }: Live, place: string): void {
  const players = board ? `${counted(board.ranking.length, 'player')} · ` : '';
  drawHeader(pane, 'The arena', players + place);
  drawRule(pane, 1);
  const [words, ink]: Span = trouble
    ? [`Retrying. ${trouble}`, INK.danger]
    : board
      ? headline(board)
      : ['Connecting', INK.soft];
  pane.centre(1, ` ${words} `, ink);
}

/** Newest last. What befell `me` is marked. */
export function drawFeed(pane: Pane, feed: readonly EventView[], me?: string): void {
  const lines = feed.slice(-pane.height).flatMap(({ type, target, message }) => {
    const ink = target === me ? INK.danger : (EVENT_INK[type] ?? INK.soft);
    const mark = target === me ? '! ' : type === 'elimination' ? '* ' : '  ';
    return wrap(message, pane.width - 4).map((line, row): Span => [
      (row ? '    ' : mark) + line,
      ink,
    ]);
  });
  lines.slice(-pane.height).forEach(([line, ink], y) => pane.text(0, y, line, ink));
}

const SIDE_BY_SIDE = 140;

/** Puts the feed beside the standings where there is width for it, and below them where not. */
export function splitBody(body: Pane, players: number): { standings: Pane; feed: Pane } {
  if (body.width >= SIDE_BY_SIDE) {
    const left = Math.floor(body.width * 0.52);
    body.part(left + 1, 0, 1).fill(INK.rule, '│');
    return {
      standings: body.part(1, 0, left - 1),
      feed: body.part(left + 3, 0, body.width - left - 4),
    };
  }
  const rows = clamp(players + 1, 3, Math.floor(body.height * 0.65));
  drawRule(body, rows);
  return {
    standings: body.part(1, 0, body.width - 2, rows),
    feed: body.part(1, rows + 1, body.width - 2),
  };
}
