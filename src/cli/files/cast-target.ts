// Where --cast puts its file.
import path from 'node:path';
import { BadInput } from '../../core/bad-input';
import { quoted } from '../../core/words';
import { checkPlace } from '../../storage/atomic-write';
import { checkKind } from '../../storage/file-kinds';
import { expandHome } from '../../storage/home-paths';
import { refuseInput } from './inputs';
import { isStdout, STDOUT } from './save-target';

/** A file, or STDOUT. A place that cannot take it is refused before the work is done. */
export function castTarget(name: string, save: string): string {
  if (isStdout(name)) return STDOUT;
  if (name.trim() === '') throw new BadInput('--cast needs a file; give one such as "run.cast".');
  if (name.endsWith('/') || name.endsWith(path.sep))
    throw new BadInput(`${quoted(name)} is a folder; add a name for the cast.`);
  const file = path.resolve(expandHome(name));
  checkPlace(file, 'cast');
  refuseInput(file, '--cast', { save });
  checkKind(file, 'cast');
  return file;
}
