import { setTimeout as sleep } from 'node:timers/promises';
import { BadInput } from '../../core/bad-input';
import type { Dice } from '../../core/dice';
import { STATUS } from '../answer';
import type { Seat } from '../link';
import type { Leaderboard } from '../protocol';
import { nextAction, type Strategy } from '../strategies';

/** Long enough for a host to restart the server. */
const OUTAGE_MS = 60_000;
const IDLE_MS = 250;
const JOIN = { type: 'join' } as const;
const TOKEN_LOST =
  'The server has begun a new match; run the bot again to join it. Or the host has replaced its token; give the new one with --token.';

interface BotPlan {
  strategy: Strategy;
  dice: Dice;
  paceMs: number;
  /** How many actions to try before stopping. */
  actions: number;
  onAction(message: string): void;
  onOutage(message: string): void;
}

/** Plays until the match or the plan ends, and returns how things then stand. */
export async function playAsBot({ link, id, prices }: Seat, plan: BotPlan): Promise<Leaderboard> {
  let lostAt: number | undefined;
  for (let tried = 0; ;) {
    let restMs = Math.max(plan.paceMs, IDLE_MS);
    let dismissal: string | undefined;
    try {
      const board = await link.leaderboard();
      lostAt = undefined;
      if (board.status === 'over' || tried >= plan.actions) return board;
      const me = board.ranking.find((player) => player.id === id);
      // Off the board, joining is how it finds out why.
      const action = me ? nextAction(plan.strategy, me, board, prices, plan.dice) : JOIN;
      const answer = action ? await link.act(action) : undefined;
      if (answer?.status === STATUS.noToken) dismissal = TOKEN_LOST;
      else if (!me && answer?.status === STATUS.forbidden) dismissal = answer.message;
      if (answer) tried++;
      if (answer?.status === STATUS.ok) {
        plan.onAction(answer.message);
        restMs = plan.paceMs;
      }
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      if (lostAt === undefined) plan.onOutage(error.message);
      lostAt ??= Date.now();
      if (Date.now() - lostAt > OUTAGE_MS) throw error;
    }
    if (dismissal) throw new BadInput(dismissal);
    await sleep(restMs);
  }
}
