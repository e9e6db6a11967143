import { STANDARD_CONTENT } from '../content/standard';
import { BadInput } from '../core/bad-input';
import { printable } from '../core/words';
import { applyMod } from '../game/mods/apply';
import { ModFault } from '../game/mods/merge';
import type { Content } from '../rules/tables';
import { faultIn, parseJson } from './json-file';
import { readTextFile } from './text-file';

const LARGEST_MOD_MEGABYTES = 1;
const LONGEST_FIELD = 120;

function withMod(content: Content, file: string): Content {
  const text = readTextFile(file, 'mod', LARGEST_MOD_MEGABYTES);
  try {
    return applyMod(content, parseJson(text, faultIn('mod', file, 'mend it in an editor')));
  } catch (error) {
    if (!(error instanceof ModFault)) throw error;
    const { path, problem, cure } = error;
    const field = path.map(String).join('.').slice(0, LONGEST_FIELD);
    const subject = field ? `In the mod ${file}, ${field}` : `The mod ${file}`;
    throw new BadInput(printable(`${subject} ${problem}; ${cure.replace(/(?<![.?])$/, '.')}`));
  }
}

/** Tables with each mod laid over them in turn. */
export function readMods(files: readonly string[], tables: Content = STANDARD_CONTENT): Content {
  return files.reduce(withMod, tables);
}
