import { STANDARD_CONTENT } from '../content/standard';
import { BadInput } from '../core/bad-input';
import { printable } from '../core/words';
import { applyMod, FaultyMod } from '../game/mods/apply';
import type { ContentFault } from '../rules/content-faults';
import type { Content } from '../rules/tables';
import { faultIn, parseJson, warnOfRepeatedKeys } from './json-file';
import { readTextFile } from './text-file';

const LONGEST_FIELD = 120;

const MOST_LISTED = 50;

function sentenceOf({ path, problem, cure }: ContentFault, file: string): string {
  const field = path.map(String).join('.').slice(0, LONGEST_FIELD);
  const subject = field ? `In the mod ${file}, ${field}` : `The mod ${file}`;
  return printable(`${subject} ${problem}; ${cure.replace(/(?<![.?])$/, '.')}`);
}

export function withModFile(content: Content, file: string): Content {
  const text = readTextFile(file, 'mod');
  const mod = parseJson(text, faultIn('mod', file, 'mend it in an editor'));
  warnOfRepeatedKeys(text, 'mod', file);
  return withMod(content, mod, file);
}

/** Lays a mod that has been read over some tables. `name` is for errors. */
export function withMod(content: Content, mod: unknown, name: string): Content {
  try {
    return applyMod(content, mod);
  } catch (error) {
    if (!(error instanceof FaultyMod)) throw error;
    const lines = error.faults.slice(0, MOST_LISTED).map((fault) => sentenceOf(fault, name));
    const more = error.faults.length - lines.length;
    throw new BadInput([...lines, ...(more > 0 ? [`And ${more} more.`] : [])].join('\n'));
  }
}

/** Tables with each mod laid over them in turn. */
export function readMods(files: readonly string[], tables: Content = STANDARD_CONTENT): Content {
  return files.reduce(withModFile, tables);
}
