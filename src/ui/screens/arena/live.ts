import type { Link } from '../../../arena/link';
import type { EventView, Leaderboard } from '../../../arena/protocol';
import { BadInput } from '../../../core/bad-input';
import type { App } from '../../app';

const EVENTS_ASKED = 200;
const FEED_LENGTH = 200;
/** Two events in three are shopping, which would bury the fight. */
const UNTOLD = ['register', 'coins', 'buy', 'token'];
/** These change what a player is called in earlier events too. */
const RENAMING = ['kick', 'readmit'];

/** A match as last seen. It keeps asking, and rides out a server that goes away for a while. */
export class Live {
  board: Leaderboard | null = null;
  feed: EventView[] = [];
  /** Why what is shown is out of date, if it is. */
  trouble: string | null = null;

  private latest = 0;
  private stopped = false;
  private callOff: () => void = () => {};

  constructor(
    private readonly app: App,
    private readonly link: Link,
    private readonly pauseMs: (players: number) => number,
  ) {
    void this.poll();
  }

  stop(): void {
    this.stopped = true;
    this.callOff();
  }

  /** Runs something that talks to the match, and shows what came of it. */
  async attempt(talk: () => Promise<void>): Promise<void> {
    try {
      if (!this.stopped) await talk();
    } catch (error) {
      if (!(error instanceof BadInput)) return this.app.close({ error });
      this.trouble = error.message;
    }
    if (!this.stopped) this.app.redraw();
  }

  async refreshBoard(): Promise<void> {
    this.board = await this.link.leaderboard();
    this.trouble = null;
  }

  private async poll(): Promise<void> {
    await this.attempt(async () => {
      const [events] = await Promise.all([
        this.link.latestEvents(EVENTS_ASKED),
        this.refreshBoard(),
      ]);
      this.hear(events);
    });
    const pauseMs = this.pauseMs(this.board?.ranking.length ?? 0);
    if (!this.stopped) this.callOff = this.app.later(pauseMs, () => void this.poll());
  }

  private hear(events: readonly EventView[]): void {
    const newest = Number(events.at(-1)?.id ?? 0);
    const renamed = events.some(
      ({ id, type }) => Number(id) > this.latest && RENAMING.includes(type),
    );
    // Ids that have gone back mean that the host has begun a new match.
    if (renamed || newest < this.latest) [this.feed, this.latest] = [[], 0];
    const news = events.filter(
      ({ id, type }) => Number(id) > this.latest && !UNTOLD.includes(type),
    );
    this.feed = [...this.feed, ...news].slice(-FEED_LENGTH);
    this.latest = newest;
  }
}
