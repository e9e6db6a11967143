// Reads the species that are named, so that one which is broken does not hold up the rest.
import { BadInput } from '../../../core/bad-input';
import { printable } from '../../../core/words';
import { loadMindBeside } from '../../../play/life/minds';
import type { LifeformSource, Mind } from '../../../rules/lifeforms/mind';
import { findFolders } from '../../../storage/folders';
import { locate } from '../../../storage/home-paths';
import { filesUnder, hasLifeformEnding, isEntryFolder } from '../../../storage/lifeform-files';
import type { Io } from '../../shell/io';
import { sourcesOf } from './inputs';

export interface Refusal {
  file: string;
  error: string;
}

/** Each folder gives way to its files. Those that are not lifeforms are named on stderr. */
export function unpacked(
  names: readonly string[],
  io: Io,
): { names: string[]; skipped: Refusal[] } {
  const { data } = findFolders(io.env);
  const skipped: Refusal[] = [];
  const entered = names.flatMap((name) => {
    if (!isEntryFolder(locate(name), data)) return [name];
    const files = filesUnder(locate(name));
    if (!files.some(hasLifeformEnding))
      throw new BadInput(`The folder ${printable(name)} has no .js or .rules file; name another.`);
    for (const file of files.filter((each) => !hasLifeformEnding(each)).map(printable))
      skipped.push({ file, error: `${file} is skipped, since it is not a .js or .rules file.` });
    return files.filter(hasLifeformEnding);
  });
  for (const { error } of skipped) io.err(`${error}\n`);
  return { names: entered, skipped };
}

/** In the order given. It refuses each that `life run` would, with the same words. */
export async function entriesOf(
  names: readonly string[],
  io: Io,
): Promise<(LifeformSource | Refusal)[]> {
  const minds: Mind[] = [];
  const entries: (LifeformSource | Refusal)[] = [];
  for (const name of names) {
    let source: LifeformSource | undefined;
    try {
      source = sourcesOf([name], io)[0]!;
      minds.push(await loadMindBeside(minds, source));
      entries.push(source);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      entries.push({ file: source?.name ?? printable(name), error: error.message });
    }
  }
  return entries;
}

export const isRefusal = (entry: LifeformSource | Refusal): entry is Refusal => 'error' in entry;
