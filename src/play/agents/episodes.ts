// One episode after another, in one process: `reset` and `reset:SEED`.
import { BadInput } from '../../core/bad-input';
import { Agent, type AgentOptions } from '../agent';
import type { Session } from '../session';
import { specOf } from './spec';

export interface EpisodeOptions extends AgentOptions<object> {
  /** Makes the world of a seed, or with none the one that follows `last`. Throws BadInput. */
  open(seed: string | undefined, last: Session): Promise<Session>;
  /** Hears of a game with moves in it that is about to be left. Throws BadInput to keep it. */
  leave(session: Session): void;
}

const RESET = /^reset(?::(.*))?$/is;

export class Episodes {
  private agent: Agent<object>;

  constructor(
    first: Session,
    private readonly options: EpisodeOptions,
  ) {
    this.agent = new Agent(first, options);
  }

  get session(): Session {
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
    if (text.toLowerCase() === 'spec') return specOf(this.session.game.world.content);
    const reset = RESET.exec(text);
    if (!reset) return this.agent.answer(text);
    try {
      const next = await this.options.open(reset[1], this.session);
      if (this.played) this.options.leave(this.session);
      this.agent = new Agent(next, this.options);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      return this.agent.error('illegal', error.message);
    }
    return this.observation();
  }
}
