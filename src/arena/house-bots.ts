import { BOT_NAMES } from '../content/arena';
import { Dice } from '../core/dice';
import type { Player } from '../rules/arena/schema';
import { LIMITS } from './limits';
import type { Match } from './match';
import { nextAction, STRATEGY_NAMES } from './strategies';
import { viewPlayer, viewPrices } from './views';

/** How often `beat` is to be called. */
export const BEAT_MS = 100;
/** Two actions a second: a person at the keys can keep up. */
const BEATS_PER_ACTION = 5;

/** No token hashes to this, so no request can act for a bot. */
const controllerOf = (seat: number): string => `bot ${seat}`;

export function isHouseBot({ controller }: Player): boolean {
  return /^bot \d+$/.test(controller);
}

function freeName(match: Match, seat: number): string {
  const base = `${BOT_NAMES[seat % BOT_NAMES.length]} bot`;
  let name = base;
  for (let copy = 2; match.hasName(name); copy++) name = `${base} ${copy}`;
  return name;
}

/** The bots that a match runs itself. Those of a resumed match play on, and count as wanted. */
export class HouseBots {
  private readonly bots: Player[] = [];
  private readonly dice: Dice;
  private beats = 0;

  constructor(
    private readonly match: Match,
    wanted: number,
  ) {
    this.dice = Dice.seeded(match.seed, 'bots');
    match.tick();
    const { arena } = match;
    for (let seat = 0; ; seat++) {
      let bot = match.playerOf(controllerOf(seat));
      if (!bot && seat < wanted && arena.phase !== 'over' && arena.players.size < LIMITS.players) {
        bot = match.register(freeName(match, seat), [], controllerOf(seat));
      }
      if (!bot) return;
      match.act(bot, { type: 'join' });
      this.bots.push(bot);
    }
  }

  get count(): number {
    return this.bots.filter(({ kicked }) => !kicked).length;
  }

  /** Moves the clock on, and lets the bots whose turn it is act. */
  beat(): void {
    const { match, bots, dice } = this;
    const first = this.beats++ % BEATS_PER_ACTION;
    match.tick();
    if (first >= bots.length || match.arena.phase !== 'playing') return;
    const [board, prices] = [match.leaderboard(), viewPrices(match.arena.table)];
    for (let seat = first; seat < bots.length; seat += BEATS_PER_ACTION) {
      const strategy = STRATEGY_NAMES[seat % STRATEGY_NAMES.length]!;
      const action = nextAction(strategy, viewPlayer(bots[seat]!), board, prices, dice);
      if (action) match.act(bots[seat]!, action);
    }
  }
}
