import type { z } from 'zod';
import { printable, quoted, suggestion } from '../../core/words';
import { contentFaults } from '../../rules/content-faults';
import { CENSUS_COLUMNS, ofKind } from '../../rules/registry';
import { content as tables, type Content } from '../../rules/tables';
import { isFields, isTable, merge, ModFault, type Fields, type Path } from './merge';
import { keysAt, MOD_FORMAT } from './schema';

const DEEPEST = 8;

const EXPECTED: Record<string, string> = {
  int: 'a whole number',
  number: 'a whole number',
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'fields in { }',
  record: 'fields in { }',
};

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Fields | undefined)?.[key as string], data);
}

/** A path as the mod spells it: rows go by id, not by position. */
function spelt(data: unknown, path: Path): Path {
  return path.map((key, depth) => {
    const parent = valueAt(data, path.slice(0, depth));
    return isTable(parent) ? parent[key as number]!.id : key;
  });
}

function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  return Array.isArray(value) ? 'this list' : isFields(value) ? 'an object' : String(value);
}

function cureFor(issue: z.core.$ZodIssue, value: unknown): string {
  const unit = (origin: string): string =>
    ({ string: ' characters', array: ' entries' })[origin] ?? '';
  switch (issue.code) {
    case 'invalid_type':
      return `give ${EXPECTED[issue.expected] ?? issue.expected}`;
    case 'too_small':
      return `give at least ${issue.minimum}${unit(issue.origin)}`;
    case 'too_big':
      return `give at most ${issue.maximum}${unit(issue.origin)}`;
    case 'invalid_value':
      return suggestion(typeof value === 'string' ? value : '', issue.values.map(String));
    case 'invalid_union':
      return 'leave it out, and name a row of the right kind in "like"';
    default:
      return issue.message;
  }
}

function faultOf(issue: z.core.$ZodIssue, data: unknown): ModFault {
  const path = spelt(data, issue.path);
  if (issue.code === 'unrecognized_keys' || issue.code === 'invalid_key') {
    const parent = issue.code === 'invalid_key' ? path.slice(0, -1) : path;
    const key = issue.code === 'invalid_key' ? String(path.at(-1)) : issue.keys[0]!;
    const known = keysAt(parent);
    const cure =
      known.includes(key) || known.length === 0
        ? 'it has no meaning here, so leave it out'
        : suggestion(key, known);
    return new ModFault([...parent, key], 'is not a field', cure);
  }
  const value = valueAt(data, issue.path);
  const problem = value === undefined ? 'is missing' : `cannot be ${shown(value)}`;
  return new ModFault(path, problem, cureFor(issue, value));
}

/** A null where none can stand takes the field away. */
function shaped(data: unknown): Content {
  for (const { path } of tables.safeParse(data).error?.issues ?? []) {
    const parent = valueAt(data, path.slice(0, -1));
    if (isFields(parent) && valueAt(data, path) === null) delete parent[path.at(-1) as string];
  }
  const result = tables.safeParse(data);
  if (result.success) return result.data;
  throw faultOf(result.error.issues[0]!, data);
}

function* textsIn(value: unknown, path: Path = []): Generator<[Path, string]> {
  if (typeof value === 'string') yield [path, value];
  if (typeof value !== 'object' || value === null || path.length > DEEPEST) return;
  for (const [key, inner] of Object.entries(value)) yield* textsIn(inner, [...path, key]);
}

/** Points a clash between rows at the field of the mod that brought it in. */
function clash(problem: string, content: Content, patch: Fields): ModFault {
  const word = /"(.+?)"/.exec(problem)?.[1];
  const [path = []] = [...textsIn(patch)].findLast(([, text]) => text === word) ?? [];
  const ids = content.species.map(({ id }) => id);
  const cure = problem.includes('letter')
    ? 'give each species a "letter" of its own'
    : word && problem.includes(' names ') && !ids.includes(word)
      ? suggestion(word, ids)
      : 'see docs/mods.md';
  return new ModFault(path, `does not fit, as ${problem}`, cure);
}

/** The tables with a mod laid over them. Throws a ModFault for the first thing wrong with it. */
export function applyMod(base: Content, mod: unknown): Content {
  if (!isFields(mod)) throw new ModFault([], 'is not an object', 'start it with { "format": 1 }');
  if (mod.format !== MOD_FORMAT) {
    const problem = mod.format === undefined ? 'is missing' : `cannot be ${shown(mod.format)}`;
    throw new ModFault(['format'], problem, `this worldgame reads "format": ${MOD_FORMAT}`);
  }
  const patch = Object.fromEntries(
    Object.entries(mod).filter(([key]) => !['$schema', 'format', 'about'].includes(key)),
  );
  for (const [path, text] of textsIn(patch)) {
    if (printable(text) !== text) throw new ModFault(path, 'has a control character', 'remove it');
  }
  const content = shaped(merge(base, patch));
  const [script] = ofKind(content, 'lifeform');
  if (script)
    throw new ModFault(['species', script.id], 'is a lifeform', 'release it with --lifeform');
  const reserved = content.species.find(({ id }) => CENSUS_COLUMNS.includes(id));
  if (reserved) throw new ModFault(['species', reserved.id], 'is reserved', 'choose another id');
  for (const problem of contentFaults(content)) throw clash(problem, content, patch);
  return content;
}
