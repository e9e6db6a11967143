import { findFolders } from '../../storage/folders';
import type { App } from '../../ui/app';
import type { PlayFlags } from '../commands/play';
import { onScreen, requireTerminal } from '../on-screen';
import type { Shell } from '../shell';
import { checkWorldFlags, gameOptions, NEW_WORLD_FLAGS, saveToLoad } from '../world-flags';

/** Reads and checks everything first, so that a mistake is told in the shell and not on a screen. */
function firstScreen(flags: PlayFlags, folder: string): (app: App) => void {
  const file = saveToLoad(flags, folder);
  if (file === undefined && NEW_WORLD_FLAGS.every((flag) => flags[flag] === undefined)) {
    const { TitleScreen } =
      require('../../ui/screens/title') as typeof import('../../ui/screens/title');
    return (app) => app.push(new TitleScreen(app));
  }
  const { Session } = require('../../play/session') as typeof import('../../play/session');
  const { readSave } =
    require('../../storage/save-file') as typeof import('../../storage/save-file');
  const { startGame } = require('../../ui/screens/game') as typeof import('../../ui/screens/game');
  const { beginGame } =
    require('../../ui/screens/new-game') as typeof import('../../ui/screens/new-game');
  if (file !== undefined) {
    const session = Session.resume(readSave(file));
    return (app) => startGame(app, session, file);
  }
  const options = gameOptions(flags);
  const session = Session.begin(options);
  const asksForHero = session.game.mode.heroic && options.hero === undefined;
  return (app) => (asksForHero ? beginGame(app, options) : startGame(app, session));
}

export async function playAction(flags: PlayFlags, shell: Shell): Promise<void> {
  checkWorldFlags(flags);
  const folders = findFolders(shell.io.env, flags.saveDir);
  const open = firstScreen(flags, folders.saves);
  requireTerminal(shell, 'to play from a script or a pipe, use "worldgame run"');
  await onScreen(shell, folders, open);
}
