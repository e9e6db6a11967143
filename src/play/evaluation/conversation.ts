// One game over the agent protocol, with the agent at the other end of a pipe.
import { quoted } from '../../core/words';
import type { AnyEpisode } from '../agents/episodes';
import {
  BotFault,
  Misstep,
  MOST_ANSWERS_A_ROUND,
  MOST_IDLE_ANSWERS,
} from '../custom-bots/custom-bot';
import type { AgentProcess } from './agent-process';

type Answer = { error?: string; terminated?: boolean; truncated?: boolean };

/** Plays the game out, and ends the process. Returns why the agent forfeits, or null. */
export async function converse(
  episode: AnyEpisode,
  agent: AgentProcess,
  seconds: number,
): Promise<string | null> {
  const { session } = episode;
  let last: string | undefined;
  try {
    let answer: Answer = episode.observation();
    for (let errors = 0, stalled = 0; !answer.terminated && !answer.truncated;) {
      const { round } = session;
      const line = await agent.ask(JSON.stringify(answer), seconds);
      answer = line.trim().toLowerCase() === 'spec' ? episode.spec() : episode.answer(line);
      errors = answer.error === undefined ? 0 : errors + 1;
      stalled = session.round > round ? 0 : stalled + 1;
      if (errors === MOST_IDLE_ANSWERS)
        throw new Misstep(
          `sent ${errors} bad lines in a row, ending with ${quoted(line)}: ${answer.error}`,
        );
      if (stalled === MOST_ANSWERS_A_ROUND) throw new Misstep(`sent ${stalled} lines in one round`);
    }
    last = JSON.stringify(answer);
    return null;
  } catch (error) {
    if (!(error instanceof Misstep)) throw error;
    return new BotFault({}, session, error).message;
  } finally {
    await agent.end(last);
  }
}
