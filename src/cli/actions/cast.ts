import { BadInput } from '../../core/bad-input';
import { counted, printable } from '../../core/words';
import { checkRound, Replay } from '../../play/sessions/replay';
import { writeAtomically } from '../../storage/atomic-write';
import { findFolders } from '../../storage/folders';
import { readAnySave } from '../../storage/save-file';
import { existingSavePath } from '../../storage/save-names';
import { castOf } from '../../ui/cast/cast';
import type { ScreenSize } from '../../ui/memory-screen';
import { castTarget } from '../files/cast-target';
import { STDOUT } from '../files/save-target';
import { settingsOf } from '../flags/display-flags';
import { EXIT, type Shell } from '../shell/io';
import type { ReplayFlags } from './replay-flags';

const USUAL_SIZE = { width: 100, height: 30 };

function checkSize({ width, height }: ScreenSize): void {
  if (width < 80 || height < 24 || width > 300 || height > 100)
    throw new BadInput(`--size cannot be ${width}x${height}; give one from 80x24 to 300x100.`);
}

export async function castAction(
  name: string,
  cast: string,
  flags: ReplayFlags,
  shell: Shell,
): Promise<void> {
  const { io } = shell;
  const { size = USUAL_SIZE } = flags;
  if (flags.verify)
    throw new BadInput('--cast and --verify contradict; --cast checks the recording itself.');
  checkSize(size);
  const folders = findFolders(io.env, flags.saveDir);
  const source = existingSavePath(folders.saves, name);
  const save = readAnySave(source);
  const target = castTarget(cast, source);
  if (flags.round !== undefined) checkRound(save, flags.round);
  const replay = new Replay(save);
  if (replay.fault) {
    io.err(`${printable(name)} does not verify, so no cast was made: ${replay.fault}\n`);
    shell.status = EXIT.checkFailed;
    return;
  }
  replay.seekRound(flags.round ?? 0);
  const { text, seconds } = await castOf(replay, size, folders, settingsOf(flags));
  if (target === STDOUT) return io.out(text);
  writeAtomically(target, text, 'cast');
  io.out(`Wrote ${printable(cast)}: ${counted(Math.round(seconds), 'second')}.\n`);
}
