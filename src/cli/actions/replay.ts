import { BadInput } from '../../core/bad-input';
import { fingerprint } from '../../core/hash';
import { counted, printable } from '../../core/words';
import { checkRound, Replay, verify } from '../../play/sessions/replay';
import { findFolders } from '../../storage/folders';
import { readAnySave } from '../../storage/save-file';
import { existingSavePath } from '../../storage/save-names';
import { refuseTogether } from '../flags/world-flags';
import { EXIT, type Shell } from '../shell/io';
import { onScreen, requireTerminal } from '../shell/on-screen';
import type { ReplayFlags } from './replay-flags';

export async function replayAction(name: string, flags: ReplayFlags, shell: Shell): Promise<void> {
  refuseTogether(flags, 'round', ['verify', 'script']);
  if (flags.script) {
    const { scriptAction } = require('./replay-script') as typeof import('./replay-script');
    return scriptAction(name, flags, shell);
  }
  if (flags.cast !== undefined) {
    const { castAction } = require('./cast') as typeof import('./cast');
    return castAction(name, flags.cast, flags, shell);
  }
  if (flags.size) throw new BadInput('--size is the size of a cast; add --cast FILE.');
  const { io } = shell;
  const folders = findFolders(io.env, flags.saveDir);
  const save = readAnySave(existingSavePath(folders.saves, name));
  if (!flags.verify) {
    if (flags.round !== undefined) checkRound(save, flags.round);
    requireTerminal(shell, 'to check a recording without one, add --verify');
    const { openReplay } =
      require('../../ui/screens/replay') as typeof import('../../ui/screens/replay');
    const replay = new Replay(save);
    replay.seekRound(flags.round ?? 0);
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
