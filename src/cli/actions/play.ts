import { recordOverdue } from '../../play/overdue';
import { findFolders, type Folders } from '../../storage/folders';
import type { Shell } from '../io';
import { onScreen, requireTerminal } from '../on-screen';
import { checkWorldFlags, NEW_WORLD_FLAGS, refuseTogether } from '../world-flags';
import { WITHOUT_A_TERMINAL, type PlayFlags } from './play-flags';

async function showTitle(flags: PlayFlags, folders: Folders, shell: Shell): Promise<void> {
  requireTerminal(shell, WITHOUT_A_TERMINAL);
  await onScreen(shell, folders, (app) => app.showTitle(), flags);
}

export async function playAction(flags: PlayFlags, shell: Shell): Promise<void> {
  checkWorldFlags(flags);
  refuseTogether(flags, 'plain', ['bot']);
  const { env, terminal } = shell.io;
  const folders = findFolders(env, flags.saveDir);
  recordOverdue(folders);
  const plain = flags.plain ?? (env.TERM === 'dumb' && terminal.in);
  const chosen = [...NEW_WORLD_FLAGS, 'load', 'continue', 'bot'] as const;
  if (!plain && chosen.every((flag) => flags[flag] === undefined))
    return showTitle(flags, folders, shell);
  // The title needs none of the game, so that is loaded only here.
  const { playChosen } = require('./play-chosen') as typeof import('./play-chosen');
  return playChosen(flags, folders, plain, shell);
}
