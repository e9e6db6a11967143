import type { Standing } from '../../../arena/protocol';
import { ARENA } from '../../../content/arena';
import type { Pane } from '../../drawing/canvas';
import { FILL, INK } from '../../drawing/palette';
import { wrap, type Span } from '../../drawing/text';
import type { Key } from '../../terminal/keys';
import { drawGauge } from '../../widgets/gauge';
import { drawItem } from '../../widgets/menu';
import type { Move } from './moves';

const MOVE_ROWS = 3;
const ADVICE_ROWS = 2;
const LABEL_WIDTH = 9;
const WIDEST_COLUMN = 50;

/** With the rule above it. */
export const DESK_HEIGHT = 2 + MOVE_ROWS + ADVICE_ROWS;

interface Desk {
  me: Standing;
  players: number;
  moves: readonly Move[];
  advice: Span;
}

/** A player's own corner: how they stand, what they can do, and what came of their last move. */
export function drawDesk(pane: Pane, desk: Desk, press: (key: Key) => void): void {
  const { me, players, moves, advice } = desk;
  const column = Math.min(WIDEST_COLUMN, pane.width >> 1);
  drawGauge(pane.part(2, 0, column - 4), 'Health', me.health, ARENA.health, FILL.hp);
  const figures = { Coins: me.coins, Stars: me.star, Rank: `${me.rank}/${players}` };
  const spans = Object.entries(figures).flatMap(([label, value]): Span[] => [
    [`${label} `, INK.soft],
    [`${value}  `, INK.bright],
  ]);
  pane.text(column + 2, 0, spans);
  moves.forEach((move, index) => {
    const cell = pane.part(index < MOVE_ROWS ? 0 : column, 1 + (index % MOVE_ROWS), column + 1, 1);
    drawItem(cell, { ...move, pick: () => press(move.key) }, false, LABEL_WIDTH);
  });
  const [words, ink] = advice;
  const lines = wrap(words, pane.width - 2).slice(0, ADVICE_ROWS);
  lines.forEach((line, y) => pane.text(2, 1 + MOVE_ROWS + y, line, ink));
}
