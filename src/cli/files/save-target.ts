// Where --save puts a game.
import type { AnySession } from '../../play/sessions/engine';
import { checkPlace } from '../../storage/atomic-write';
import type { Folders } from '../../storage/folders';
import { backupOf, checkSaveName, saveText, writeNamedSave } from '../../storage/save-file';
import { savePath } from '../../storage/save-names';
import { refuseInput, type Inputs } from './inputs';

export const STDOUT = '-';

export const isStdout = (name: string): boolean => name === STDOUT || name === '/dev/stdout';

/**
 * A file, or STDOUT. A place that cannot take it is refused before there is any work to lose.
 * The save that is loaded is not among the `inputs`, since a game may be saved where it came from.
 */
export function saveTarget(name: string, { saves }: Folders, inputs: Inputs): string {
  if (isStdout(name)) return STDOUT;
  const file = savePath(saves, name);
  checkPlace(file, 'save');
  for (const written of [file, backupOf(file)]) refuseInput(written, '--save', inputs);
  checkSaveName(file);
  return file;
}

export function saveTo(target: string, session: AnySession, out: (text: string) => void): void {
  if (target === STDOUT) out(saveText({ ...session.toSave(), named: true }));
  else writeNamedSave(target, session.toSave());
}
