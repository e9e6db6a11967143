import { EDITION_NUMBERS, tablesOf } from '../content/editions';
import { STANDARD_CONTENT } from '../content/standard';
import { BadInput } from '../core/bad-input';
import { counted, printable } from '../core/words';
import { applyMod, FaultyMod } from '../game/mods/apply';
import { moddableOf, type Tables } from '../game/mods/editions';
import { isFields } from '../game/mods/merge';
import type { ContentFault } from '../rules/tables/content-faults';
import type { Content } from '../rules/tables/tables';
import { faultIn, parseJson, warnOfRepeatedKeys } from './json-file';
import { readTextFile } from './text-file';
import { warn } from './warnings';

const LONGEST_FIELD = 120;

const MOST_LISTED = 50;
const MOST_WARNINGS = 10;

/** A mod that has been read, but not checked. `name` is for errors. */
export interface ReadMod {
  name: string;
  data: unknown;
}

function sentenceOf({ path, problem, cure }: ContentFault, file: string): string {
  const field = path.map(String).join('.').slice(0, LONGEST_FIELD);
  const subject = field ? `In the mod ${file}, ${field}` : `The mod ${file}`;
  return printable(`${subject} ${problem}; ${cure.replace(/(?<![.?])$/, '.')}`);
}

export function readMod(file: string): ReadMod {
  const text = readTextFile(file, 'mod');
  const data = parseJson(text, faultIn('mod', file, 'mend it in an editor'));
  warnOfRepeatedKeys(text, 'mod', file);
  return { name: file, data };
}

function fits(edition: number, data: unknown): boolean {
  try {
    applyMod(tablesOf(edition), data);
    return true;
  } catch (error) {
    if (error instanceof FaultyMod) return false;
    throw error;
  }
}

/** For a mod that does not say which rules it is for, and has been laid over the wrong ones. */
function otherEdition({ edition = 1 }: Tables, data: unknown): string[] {
  if (!isFields(data) || 'rules' in data || !EDITION_NUMBERS.includes(edition)) return [];
  const other = EDITION_NUMBERS.find((number) => number !== edition && fits(number, data));
  return other && !fits(edition, data)
    ? [`It fits rules ${other}, and these are rules ${edition}; add --rules ${other}.`]
    : [];
}

function withMod<T extends Tables>(content: T, { name, data }: ReadMod): T {
  try {
    return applyMod(content, data);
  } catch (error) {
    if (!(error instanceof FaultyMod)) throw error;
    const lines = error.faults.slice(0, MOST_LISTED).map((fault) => sentenceOf(fault, name));
    const more = error.faults.length - lines.length;
    if (more > 0) lines.push(`And ${more} more.`);
    throw new BadInput([...lines, ...otherEdition(content, data)].join('\n'));
  }
}

/** Lays each mod over the tables in turn, and warns of what is still of no use after the last. */
export function withMods<T extends Tables>(tables: T, mods: readonly ReadMod[]): T {
  const { idleRows } = moddableOf(tables);
  const idleIn = (content: T): Map<string, ContentFault> =>
    new Map([...idleRows(content)].map((fault) => [fault.path.join(), fault]));
  let content: T = tables;
  let idle = idleIn(tables);
  const blamed = new Map<string, string>();
  for (const mod of mods) {
    const before = idle;
    content = withMod(content, mod);
    idle = idleIn(content);
    for (const key of idle.keys()) if (!before.has(key)) blamed.set(key, mod.name);
  }
  const warnings = [...idle].flatMap(([key, fault]) =>
    blamed.has(key) ? sentenceOf(fault, blamed.get(key)!).replace(/^In/, 'in') : [],
  );
  for (const warning of warnings.slice(0, MOST_WARNINGS)) warn(warning);
  const more = warnings.length - MOST_WARNINGS;
  if (more > 0) warn(`the mods have ${counted(more, 'more such part')}.`);
  return content;
}

export function readMods(files: readonly string[], tables: Content = STANDARD_CONTENT): Content {
  return withMods(tables, files.map(readMod));
}
