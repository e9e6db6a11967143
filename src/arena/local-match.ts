import { ARENA, LOCAL_MATCH } from '../content/arena';
import { newArena } from '../rules/arena/state';
import { HouseBots } from './house-bots';
import { MemoryLedger } from './ledger';
import type { Link, Seat } from './link';
import { Match } from './match';
import { newToken } from './tokens';
import { viewPrices } from './views';

/** One player against bots, with no socket and no files. The caller keeps the bots' beat. */
export function localMatch(name: string): { seat: Seat; bots: HouseBots } {
  const { startInMs, durationMs, throwGapMs } = LOCAL_MATCH;
  const startsAt = Date.now() + startInMs;
  const arena = newArena(ARENA, { startsAt, endsAt: startsAt + durationMs }, throwGapMs);
  const match = new Match(arena, new MemoryLedger(), newToken());
  const bots = new HouseBots(match, LOCAL_MATCH.bots);
  // Last, because bots break a tie by aiming at whoever came first.
  const player = match.register(name, [], 'keys');
  match.act(player, { type: 'join' });
  const link: Link = {
    leaderboard: async () => match.leaderboard(),
    latestEvents: async (limit) => match.events(limit),
    act: async (action) => match.act(player, action),
  };
  return { seat: { link, id: player.id, prices: viewPrices(ARENA) }, bots };
}
