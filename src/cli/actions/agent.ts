import { BadInput } from '../../core/bad-input';
import { Agent } from '../../play/agent';
import { compactObserver } from '../../play/agents/compact-observer';
import { Episodes, type AnyEpisode, type EpisodeOptions } from '../../play/agents/episodes';
import { fullObserver } from '../../play/agents/full-observer';
import type { Observing } from '../../play/agents/observer';
import { TacticsAgent } from '../../play/agents/tactics/agent';
import { fullObserver as tacticsObserver } from '../../play/agents/tactics/full-observer';
import {
  beginSession,
  isTactics,
  loadSession,
  resumeSession,
  woken,
  type AnySession,
} from '../../play/any-session';
import { seedAfter } from '../../play/seeds';
import type { TacticsSession } from '../../play/tactics/session';
import { findFolders, type Folders } from '../../storage/folders';
import { STDIN } from '../../storage/text-file';
import { anyOptions, refuseSaveOnStdin, saveToLoad } from '../chosen-world';
import { EpisodeSaves, type Keep } from '../episode-saves';
import type { Shell } from '../io';
import { Reprieve } from '../reprieve';
import { checkWorldFlags, type WorldFlags } from '../world-flags';

export interface AgentFlags extends WorldFlags {
  observe?: 'full' | 'compact' | 'text';
  maxRounds?: number;
  save?: string;
  keep?: Keep;
}

function observing({ observe }: AgentFlags): Observing<object> {
  if (observe !== 'text') return observe === 'compact' ? compactObserver : fullObserver;
  return (require('../../ui/plain/text-observer') as typeof import('../../ui/plain/text-observer'))
    .textObserver;
}

function tacticsObserving({ observe }: AgentFlags): Observing<object, TacticsSession> {
  if (observe === 'compact')
    throw new BadInput(
      'Rules 3 have no compact observation yet; use --observe full or text, or --rules 2.',
    );
  if (observe !== 'text') return tacticsObserver;
  return (
    require('../../ui/tactics/plain/text-observer') as typeof import('../../ui/tactics/plain/text-observer')
  ).textObserver;
}

function episodeOf(session: AnySession, flags: AgentFlags): AnyEpisode {
  const { maxRounds } = flags;
  return isTactics(session)
    ? new TacticsAgent(session, { observing: tacticsObserving(flags), maxRounds })
    : new Agent(session, { observing: observing(flags), maxRounds });
}

/** The first game, and a way to make more. Files are read once, so every episode has the same rules. */
async function worlds(
  flags: WorldFlags,
  folders: Folders,
): Promise<[AnySession, EpisodeOptions['open']]> {
  const file = saveToLoad(flags, folders);
  if (file === undefined) {
    const options = await anyOptions(flags, folders);
    const begin = (seed: string): Promise<AnySession> => woken(beginSession({ ...options, seed }));
    return [await begin(options.seed), (seed, last) => begin(seed ?? seedAfter(last.game.seed))];
  }
  const loaded = loadSession(file);
  const save = loaded.toSave();
  const again = (seed: string | undefined): Promise<AnySession> => {
    if (seed === undefined) return woken(resumeSession(save));
    throw new BadInput(
      'A loaded game has its own world; send reset, without a seed, to go back to the save.',
    );
  };
  return [await woken(loaded), again];
}

export async function agentAction(flags: AgentFlags, shell: Shell): Promise<void> {
  checkWorldFlags(flags);
  refuseSaveOnStdin(flags);
  const folders = findFolders(shell.io.env, flags.saveDir);
  const { save, keep, map, mod, lifeform } = flags;
  const saves = new EpisodeSaves(save, keep, folders, { map, mod, lifeform, input: STDIN });
  const [first, open] = await worlds(flags, folders);
  const episodes = new Episodes(first, {
    begin: (session) => episodeOf(session, flags),
    open,
    leave: saves.leave,
  });
  const reprieve = new Reprieve(shell, save !== undefined);
  const say = (answer: object): void => reprieve.out(`${JSON.stringify(answer)}\n`);

  try {
    say(episodes.observation());
    for (let line; (line = await reprieve.readLine()) !== null;) say(await episodes.answer(line));
  } finally {
    reprieve.stopReading();
    saves.finish(episodes.session, episodes.played, reprieve.lastWords);
    await reprieve.flush();
  }
  await reprieve.end('by-signal');
}
