// Where --cast puts its file.
import fs from 'node:fs';
import path from 'node:path';
import { BadInput } from '../core/bad-input';
import { printable, quoted } from '../core/words';
import { checkPlace } from '../storage/atomic-write';
import { expandHome } from '../storage/home-paths';
import { STDIN } from '../storage/text-file';
import { STDOUT } from './save-target';

/** By any name or link, or as standard input. */
function isTheSave(file: string, save: string): boolean {
  if (!fs.existsSync(file)) return false;
  const [one, other] = [fs.statSync(file), save === STDIN ? fs.fstatSync(0) : fs.statSync(save)];
  return one.isFile() && one.dev === other.dev && one.ino === other.ino;
}

/** A file, or STDOUT. A place that cannot take it is refused before the work is done. */
export function castTarget(name: string, save: string): string {
  if (name === STDOUT || name === '/dev/stdout') return STDOUT;
  if (name.trim() === '') throw new BadInput('--cast needs a file; give one such as "run.cast".');
  if (name.endsWith('/') || name.endsWith(path.sep))
    throw new BadInput(`${quoted(name)} is a folder; add a name for the cast.`);
  const file = path.resolve(expandHome(name));
  checkPlace(file, 'cast');
  if (isTheSave(file, save))
    throw new BadInput(`${printable(name)} is the save itself; give --cast another file.`);
  return file;
}
