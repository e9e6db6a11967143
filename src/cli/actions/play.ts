import { findFolders, type Folders } from '../../storage/folders';
import type { PlayFlags } from '../commands/play';
import { onScreen, requireTerminal } from '../on-screen';
import type { Shell } from '../shell';
import { checkWorldFlags, NEW_WORLD_FLAGS, refuseTogether } from '../world-flags';

export const WITHOUT_A_TERMINAL =
  'to play from a script, use "worldgame run", or --plain for a line at a time';

async function showTitle(flags: PlayFlags, folders: Folders, shell: Shell): Promise<void> {
  requireTerminal(shell, WITHOUT_A_TERMINAL);
  const { TitleScreen } =
    require('../../ui/screens/title') as typeof import('../../ui/screens/title');
  await onScreen(shell, folders, (app) => app.push(new TitleScreen(app)), flags);
}

export async function playAction(flags: PlayFlags, shell: Shell): Promise<void> {
  checkWorldFlags(flags);
  refuseTogether(flags, 'plain', ['bot']);
  const { env, terminal } = shell.io;
  const folders = findFolders(env, flags.saveDir);
  const plain = flags.plain ?? (env.TERM === 'dumb' && terminal.in);
  const chosen = [...NEW_WORLD_FLAGS, 'load', 'continue', 'bot'] as const;
  if (!plain && chosen.every((flag) => flags[flag] === undefined))
    return showTitle(flags, folders, shell);
  // The title needs none of the game, so that is loaded only here.
  const { playChosen } = require('./play-chosen') as typeof import('./play-chosen');
  return playChosen(flags, folders, plain, shell);
}
