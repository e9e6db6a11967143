// The chronicle's files: one for each finished saga.
import fs from 'node:fs';
import path from 'node:path';
import type { z } from 'zod';
import { BadInput } from '../core/bad-input';
import { printable } from '../core/words';
import { writeAtomically } from './atomic-write';
import type { entry } from './chronicle-schema';
import { explainFileError } from './file-errors';
import { namesIn, type Folders } from './folders';
import { rename } from './held-files';
import { checkShape, faultIn, parseJson } from './json-file';
import { saveName } from './save-names';
import { readTextFile } from './text-file';

export type Entry = z.infer<typeof entry>;
/** `game` is the name of its autosave, its score and its morgue file. */
export type Run = Entry & { game: string };
export const CHRONICLE_FORMAT = 1;

const WHAT = 'chronicle entry';
const folderOf = ({ data }: Folders): string => path.join(data, 'chronicle');

/** A file whose contents are wrong, and not one that is merely out of reach or from a later version. */
class Damaged extends BadInput {}

export function entryPath(folders: Folders, game: string): string {
  return path.join(folderOf(folders), `${game}.json`);
}

/** A file for each game, so that two games that end at once both enter the chronicle. */
export function writeEntry(folders: Folders, game: string, written: Entry): void {
  writeAtomically(entryPath(folders, game), `${JSON.stringify(written)}\n`, WHAT);
}

function readEntry(file: string): Entry {
  const schema = require('./chronicle-schema') as typeof import('./chronicle-schema');
  const damaged = (problem: string): BadInput =>
    new Damaged(printable(`The ${WHAT} ${file} ${problem}`));
  const data = parseJson(readTextFile(file, WHAT, undefined, damaged), damaged);
  const format = (data as { format?: unknown } | null)?.format;
  if (typeof format === 'number' && format > CHRONICLE_FORMAT)
    throw faultIn(WHAT, file, 'update worldgame to read it')(`is of format ${format}`);
  return checkShape(schema.entry, data, damaged);
}

/** Returns the end of a sentence that says what became of the file. */
function setAside(file: string): string {
  let aside = `${file}.damaged`;
  for (let copy = 2; fs.existsSync(aside); copy++) aside = `${file}.damaged-${copy}`;
  try {
    rename(file, aside);
    return printable(`it is set aside as ${path.basename(aside)}.`);
  } catch (error) {
    return `it cannot be set aside: ${explainFileError(error)}.`;
  }
}

function* readAll(folders: Folders): Generator<Run | { file: string; error: BadInput }> {
  const folder = folderOf(folders);
  for (const name of namesIn(folder, 'chronicle').sort()) {
    if (!name.endsWith('.json')) continue;
    const file = path.join(folder, name);
    try {
      yield { game: saveName(name), ...readEntry(file) };
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      yield { file, error };
    }
  }
}

const oldestFirst = (runs: Run[]): Run[] =>
  runs.sort((a, b) => Date.parse(a.endedAt) - Date.parse(b.endedAt));

/** For whoever shows `faults`: a damaged file is named there, set aside, and hides no other. */
export function readChronicle(folders: Folders): { runs: Run[]; faults: string[] } {
  const [runs, faults]: [Run[], string[]] = [[], []];
  for (const read of readAll(folders)) {
    if ('game' in read) runs.push(read);
    else if (!(read.error instanceof Damaged)) faults.push(read.error.message);
    else faults.push(`${read.error.message}; ${setAside(read.file)}`);
  }
  return { runs: oldestFirst(runs), faults };
}

/** For the way into and out of a game, which no fault may block. It is left for `readChronicle` to name. */
export function soundRuns(folders: Folders): Run[] {
  try {
    return oldestFirst([...readAll(folders)].filter((read) => 'game' in read));
  } catch (error) {
    if (error instanceof BadInput) return [];
    throw error;
  }
}
