import { BadInput } from '../../core/bad-input';
import { Episodes, type EpisodeOptions } from '../../play/agents/episodes';
import { seedAfter } from '../../play/seeds/seeds';
import { beginSession, resumeSession, woken } from '../../play/sessions/any-session';
import type { AnySession } from '../../play/sessions/engine';
import { findFolders, type Folders } from '../../storage/folders';
import { STDIN } from '../../storage/text-file';
import { checkEpisodeFlags, episodeOf, type EpisodeFlags } from '../chosen/chosen-episode';
import { anyOptions, chosenSave, refuseSaveOnStdin, saveToLoad } from '../chosen/chosen-world';
import { EpisodeSaves, type Keep } from '../files/episode-saves';
import { checkWorldFlags, type WorldFlags } from '../flags/world-flags';
import type { Shell } from '../shell/io';
import { Reprieve } from '../shell/reprieve';

export interface AgentFlags extends WorldFlags, EpisodeFlags {
  save?: string;
  keep?: Keep;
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
  const loaded = chosenSave(file, flags);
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
  checkEpisodeFlags(flags);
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
