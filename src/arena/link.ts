import type { ArenaAction } from '../rules/arena/actions';
import type { Answer } from './answer';
import type { EventView, Leaderboard, Prices } from './protocol';

/** A way into a match, near or far. Each call rejects with BadInput if the match is out of reach. */
export interface Link {
  leaderboard(): Promise<Leaderboard>;
  latestEvents(limit: number): Promise<EventView[]>;
  act(action: ArenaAction): Promise<Answer>;
}

/** A link through which one player acts. */
export interface Seat {
  link: Link;
  id: string;
  prices: Prices;
}
