import type { Player } from './schema';
import { contestants, type Arena } from './state';

interface Place {
  rank: number;
  player: Player;
}

const byScore = (a: Player, b: Player): number => b.kills - a.kills || a.deaths - b.deaths;

/** Most eliminations first, then fewest deaths. Players level on both share a rank. */
export function ranking(arena: Arena): Place[] {
  const players = contestants(arena).sort(byScore);
  let rank = 1;
  return players.map((player, index) => {
    if (byScore(players[rank - 1]!, player) !== 0) rank = index + 1;
    return { rank, player };
  });
}

/** It takes an elimination to win. */
export function winners(arena: Arena): Player[] {
  return ranking(arena)
    .filter(({ rank, player }) => rank === 1 && player.kills > 0)
    .map(({ player }) => player);
}
