import { BadInput } from '../../core/bad-input';
import { compactObserver } from '../../play/agents/compact-observer';
import { Episodes, type EpisodeOptions } from '../../play/agents/episodes';
import { fullObserver } from '../../play/agents/full-observer';
import type { Observing } from '../../play/agents/observer';
import { seedAfter } from '../../play/seeds';
import { Session } from '../../play/session';
import { findFolders, type Folders } from '../../storage/folders';
import { STDIN } from '../../storage/text-file';
import { gameOptions, refuseSaveOnStdin, saveToLoad } from '../chosen-world';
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

/** The first game, and a way to make more. Files are read once, so every episode has the same rules. */
async function worlds(
  flags: WorldFlags,
  folders: Folders,
): Promise<[Session, EpisodeOptions['open']]> {
  const file = saveToLoad(flags, folders);
  if (file === undefined) {
    const options = await gameOptions(flags, folders);
    const begin = (seed: string): Promise<Session> => Session.begin({ ...options, seed }).woken();
    return [await begin(options.seed), (seed, last) => begin(seed ?? seedAfter(last.game.seed))];
  }
  const loaded = Session.load(file);
  const save = loaded.toSave();
  const again = (seed: string | undefined): Promise<Session> => {
    if (seed === undefined) return Session.resume(save).woken();
    throw new BadInput(
      'A loaded game has its own world; send reset, without a seed, to go back to the save.',
    );
  };
  return [await loaded.woken(), again];
}

export async function agentAction(flags: AgentFlags, shell: Shell): Promise<void> {
  checkWorldFlags(flags);
  refuseSaveOnStdin(flags);
  const folders = findFolders(shell.io.env, flags.saveDir);
  const { save, keep, map, mod, lifeform } = flags;
  const saves = new EpisodeSaves(save, keep, folders, { map, mod, lifeform, input: STDIN });
  const [first, open] = await worlds(flags, folders);
  const { maxRounds } = flags;
  const episodes = new Episodes(first, {
    observing: observing(flags),
    maxRounds,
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
