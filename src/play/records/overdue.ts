// Endings that could not be recorded when they came, as on a full disk.
import { BadInput } from '../../core/bad-input';
import type { Folders } from '../../storage/folders';
import { unrecordedSaves } from '../../storage/save-folder';
import { saveName } from '../../storage/save-names';
import { warn } from '../../storage/warnings';

/** Returns why it failed, or null. */
function record(file: string, folders: Folders): string | null {
  // There is seldom one, and the title needs none of the game.
  const { Autosave } = require('../saving/autosave') as typeof import('../saving/autosave');
  const { loadSession } =
    require('../sessions/any-session') as typeof import('../sessions/any-session');
  try {
    return new Autosave(loadSession(file), folders, file).catchUp();
  } catch (error) {
    if (error instanceof BadInput) return error.message;
    throw error;
  }
}

export function recordOverdue(folders: Folders): void {
  for (const file of unrecordedSaves(folders.saves)) {
    const failure = record(file, folders);
    if (failure) warn(`the ending of ${saveName(file)} is still not recorded. ${failure}`);
  }
}
