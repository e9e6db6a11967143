// Where --save puts a game.
import type { Session } from '../play/session';
import { checkPlace } from '../storage/atomic-write';
import type { Folders } from '../storage/folders';
import { saveText, writeNamedSave } from '../storage/save-file';
import { checkWritable, savePath } from '../storage/save-names';

export const STDOUT = '-';

/** A file, or STDOUT. A place that cannot take it is refused before there is any work to lose. */
export function saveTarget(name: string | undefined, { saves }: Folders): string | undefined {
  if (name === undefined) return undefined;
  if (name === STDOUT || name === '/dev/stdout') return STDOUT;
  const file = savePath(saves, name);
  checkWritable(file);
  checkPlace(file, 'save');
  return file;
}

export function saveTo(target: string, session: Session, out: (text: string) => void): void {
  if (target === STDOUT) out(saveText({ ...session.toSave(), named: true }));
  else writeNamedSave(target, session.toSave());
}
