import { fingerprint } from '../../core/hash';
import { counted, printable } from '../../core/words';
import { Replay, verify } from '../../play/replay';
import { findFolders } from '../../storage/folders';
import { readSave } from '../../storage/save-file';
import { existingSavePath } from '../../storage/save-names';
import type { DisplayFlags } from '../display-flags';
import { EXIT, type Shell } from '../io';
import { onScreen, requireTerminal } from '../on-screen';

export interface ReplayFlags extends DisplayFlags {
  verify?: true;
  saveDir?: string;
}

export async function replayAction(name: string, flags: ReplayFlags, shell: Shell): Promise<void> {
  const { io } = shell;
  const folders = findFolders(io.env, flags.saveDir);
  const save = readSave(existingSavePath(folders.saves, name));
  if (!flags.verify) {
    requireTerminal(shell, 'to check a recording without one, add --verify');
    const { openReplay } =
      require('../../ui/screens/replay') as typeof import('../../ui/screens/replay');
    const replay = new Replay(save);
    return onScreen(shell, folders, (app) => openReplay(app, replay), flags);
  }
  const fault = verify(save);
  if (fault) {
    io.err(`${printable(name)} does not verify: ${fault}\n`);
    shell.status = EXIT.checkFailed;
  } else {
    io.out(
      `Verified: ${counted(save.commands.length, 'command')}, ending on hash ${fingerprint(save.state)}.\n`,
    );
  }
}
