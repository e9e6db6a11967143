// One episode after another, in one process: `reset` and `reset:SEED`.
import { BadInput } from '../../core/bad-input';
import type { AnySession } from '../sessions/engine';
import type { Episode } from './episode';

export type AnyEpisode = Episode<AnySession, unknown, object>;

export interface EpisodeOptions {
  begin(session: AnySession): AnyEpisode;
  /** Makes the world of a seed, or with none the one that follows `last`. Throws BadInput. */
  open(seed: string | undefined, last: AnySession): Promise<AnySession>;
  /** Hears of a game with moves in it that is about to be left. Throws BadInput to keep it. */
  leave(session: AnySession): void;
}

const RESET = /^reset(?::(.*))?$/is;

export class Episodes {
  private agent: AnyEpisode;

  constructor(
    first: AnySession,
    private readonly options: EpisodeOptions,
  ) {
    this.agent = options.begin(first);
  }

  get session(): AnySession {
    return this.agent.session;
  }

  /** Whether a move has been made in this episode. */
  get played(): boolean {
    return this.agent.played;
  }

  observation(): object {
    return this.agent.observation();
  }

  async answer(line: string): Promise<object> {
    const text = line.trim();
    if (text.toLowerCase() === 'spec') return this.agent.spec();
    const reset = RESET.exec(text);
    if (!reset) return this.agent.answer(text);
    try {
      const next = await this.options.open(reset[1], this.session);
      if (this.played) this.options.leave(this.session);
      this.agent = this.options.begin(next);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      return this.agent.error('illegal', error.message);
    }
    return this.observation();
  }
}
