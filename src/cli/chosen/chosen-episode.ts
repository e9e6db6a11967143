// From --observe and --no-hints to an episode of the agent protocol.
import { BadInput } from '../../core/bad-input';
import { Agent } from '../../play/agents/agent';
import { compactObserver } from '../../play/agents/compact-observer';
import type { AnyEpisode } from '../../play/agents/episodes';
import { fullObserver } from '../../play/agents/full-observer';
import type { Observing } from '../../play/agents/observer';
import { TacticsAgent } from '../../play/agents/tactics/agent';
import { compactObserver as tacticsCompact } from '../../play/agents/tactics/compact-observer';
import { fullObserver as tacticsFull } from '../../play/agents/tactics/full-observer';
import { isTactics } from '../../play/sessions/any-session';
import type { AnySession } from '../../play/sessions/engine';
import type { TacticsSession } from '../../play/tactics/session';

export interface EpisodeFlags {
  observe?: 'full' | 'compact' | 'text';
  /** False after --no-hints. */
  hints?: boolean;
  maxRounds?: number;
}

export function checkEpisodeFlags({ observe, hints }: EpisodeFlags): void {
  if (hints === false && observe !== 'text')
    throw new BadInput(
      'Only the text observation has hints; add --observe text, or drop --no-hints.',
    );
}

function observing({ observe }: EpisodeFlags): Observing<object> {
  if (observe !== 'text') return observe === 'compact' ? compactObserver : fullObserver;
  return (require('../../ui/plain/text-observer') as typeof import('../../ui/plain/text-observer'))
    .textObserver;
}

function tacticsObserving({ observe }: EpisodeFlags): Observing<object, TacticsSession> {
  if (observe !== 'text') return observe === 'compact' ? tacticsCompact : tacticsFull;
  return (
    require('../../ui/tactics/plain/text-observer') as typeof import('../../ui/tactics/plain/text-observer')
  ).textObserver;
}

export function episodeOf(session: AnySession, flags: EpisodeFlags): AnyEpisode {
  const { maxRounds, hints } = flags;
  return isTactics(session)
    ? new TacticsAgent(session, { observing: tacticsObserving(flags), maxRounds, hints })
    : new Agent(session, { observing: observing(flags), maxRounds, hints });
}
