import type { z } from 'zod';
import { EDITION_NUMBERS } from '../../content/editions';
import { TACTICS_EDITION } from '../../content/tactics/edition';
import { counted, listed, printable, quoted, suggestion } from '../../core/words';
import type { ContentFault } from '../../rules/tables/content-faults';
import { moddableOf, type Tables } from './editions';
import { DEEPEST, isFields, mergeMod, type Fields, type Path } from './merge';
import { dropOutdatedArt } from './portraits';
import { keysAt, MOD_FORMAT, type Moddable, type ModFormat } from './schema';

/** The fields of a mod that are about the mod itself. */
const HEAD = ['$schema', 'format', 'about', 'rules', 'edition'];

/** All that is wrong with a mod. */
export class FaultyMod extends Error {
  constructor(readonly faults: readonly ContentFault[]) {
    super(faults[0]!.problem);
  }
}

const FIELD_OF: Record<string, string> = {
  do: 'a verb',
  onHit: 'a verb',
  onCell: 'a verb',
  onEnter: 'a verb',
  after: 'a verb',
  if: 'a condition',
  traits: 'a trait',
};

const EXPECTED: Record<string, string> = {
  int: 'a whole number',
  number: 'a whole number',
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list in [ ], or { "append": [ ] }',
  object: 'fields in { }',
  tuple: 'a list in [ ]',
  record: 'fields in { }',
};

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Fields | undefined)?.[key as string], data);
}

/** A path as the mod spells it: rows go by id, not by position. */
function spelt({ tableNames }: ModFormat, data: unknown, path: Path): Path {
  const [table, index, ...rest] = path;
  if (index === undefined || !tableNames.includes(table as string)) return path;
  return [table!, valueAt(data, [table!, index, 'id']) as string, ...rest];
}

function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  return Array.isArray(value) ? 'this list' : isFields(value) ? 'an object' : String(value);
}

function cureFor(issue: z.core.$ZodIssue, value: unknown): string {
  const amount = (limit: number | bigint, origin: string): string => {
    if (origin === 'string') return counted(Number(limit), 'character');
    return origin === 'array' ? counted(Number(limit), 'entry', 'entries') : String(limit);
  };
  switch (issue.code) {
    case 'invalid_type':
      return `give ${EXPECTED[issue.expected] ?? issue.expected}`;
    case 'too_small':
      return `give at least ${amount(issue.minimum, issue.origin)}`;
    case 'too_big':
      return `give at most ${amount(issue.maximum, issue.origin)}`;
    case 'invalid_value':
      return suggestion(typeof value === 'string' ? value : '', issue.values.map(String));
    case 'invalid_union':
      return 'leave it out, and name a row of the right kind in "like"';
    default:
      return issue.message;
  }
}

function faultsOf(format: ModFormat, issue: z.core.$ZodIssue, data: unknown): ContentFault[] {
  const path = spelt(format, data, issue.path);
  if (issue.code === 'invalid_key' && path.at(-2) === 'portraitColours')
    return [{ path, problem: 'is not one character', cure: 'give one visible ASCII character' }];
  if (issue.code === 'unrecognized_keys' || issue.code === 'invalid_key') {
    const parent = issue.code === 'invalid_key' ? path.slice(0, -1) : path;
    const known = keysAt(format.schema, parent);
    return (issue.code === 'invalid_key' ? [String(path.at(-1))] : issue.keys).map((key) => {
      const cure =
        known.includes(key) || known.length === 0
          ? 'it has no meaning here, so leave it out'
          : suggestion(key, known);
      return {
        path: [...parent, key],
        problem: `is not ${FIELD_OF[String(parent.at(-1))] ?? 'a field'}`,
        cure,
      };
    });
  }
  const value = valueAt(data, issue.path);
  const problem = value === undefined ? 'is missing' : `cannot be ${shown(value)}`;
  return [{ path, problem, cure: cureFor(issue, value) }];
}

/** A null where none can stand takes the field away. */
function shaped<T extends Tables>(
  moddable: Moddable<T>,
  data: unknown,
): { content: T; faults: ContentFault[] } {
  for (const { path } of moddable.shape.safeParse(data).error?.issues ?? []) {
    const parent = valueAt(data, path.slice(0, -1));
    if (isFields(parent) && valueAt(data, path) === null) delete parent[path.at(-1) as string];
  }
  const { data: content = data as T, error } = moddable.shape.safeParse(data);
  return {
    content,
    faults: error?.issues.flatMap((issue) => faultsOf(moddable, issue, data)) ?? [],
  };
}

function* textsIn(value: unknown, path: Path = []): Generator<[Path, string]> {
  if (typeof value === 'string') yield [path, value];
  if (typeof value !== 'object' || value === null || path.length > DEEPEST) return;
  for (const [key, inner] of Object.entries(value)) yield* textsIn(inner, [...path, key]);
}

/** The faults of meaning, as far as they can be told from tables that may have faults of shape. */
function meaningFaults<T extends Tables>(
  { checks, tableNames }: Moddable<T>,
  content: T,
  misshapen: readonly ContentFault[],
  patch: Fields,
): ContentFault[] {
  // A table that is wrong as a whole may be far too long to search.
  if (misshapen.some(({ path }) => tableNames.includes(path.join('.')))) return [];
  const faults: ContentFault[] = [];
  for (const check of checks) {
    try {
      for (const fault of check(content)) faults.push(fault);
    } catch (error) {
      if (misshapen.length === 0) throw error;
    }
  }
  const inMod = ({ path }: ContentFault): boolean => valueAt(patch, path.slice(0, 2)) !== undefined;
  const within = (inner: Path, outer: Path): boolean =>
    outer.every((key, depth) => inner[depth] === key);
  // A fault in a row that the mod never touched is most likely the echo of another.
  const echoes = misshapen.length > 0 || faults.some(inMod);
  return faults
    .filter((fault) => !echoes || inMod(fault))
    .filter(({ path }) => !misshapen.some((fault) => within(path, fault.path)));
}

/** A mod that does not say which rules it is for is laid over rules 1 or 2. */
function editionFault(rules: unknown, edition: number): ContentFault | null {
  if (rules === edition || (rules === undefined && edition !== TACTICS_EDITION)) return null;
  const fault = (problem: string, cure: string): ContentFault => ({
    path: ['rules'],
    problem,
    cure,
  });
  if (rules === undefined)
    return fault('is missing', `say "rules": ${edition} if it is for these, or use --rules 2`);
  const editions = [...EDITION_NUMBERS, TACTICS_EDITION];
  const either = listed(editions.map(String), 'or');
  return editions.some((known) => known === rules)
    ? fault(
        `is ${shown(rules)}, but this game is under rules ${edition}`,
        `play it in a mode that has them, with --rules ${shown(rules)}`,
      )
    : fault(`cannot be ${shown(rules)}`, `give ${either}`);
}

/** The tables with a mod laid over them. Throws FaultyMod with all that is wrong with it. */
export function applyMod<T extends Tables>(base: T, mod: unknown): T {
  if (!isFields(mod))
    throw new FaultyMod([
      { path: [], problem: 'is not an object', cure: 'start it with { "format": 1 }' },
    ]);
  if (mod.format !== MOD_FORMAT) {
    const problem = mod.format === undefined ? 'is missing' : `cannot be ${shown(mod.format)}`;
    throw new FaultyMod([
      { path: ['format'], problem, cure: `this worldgame reads "format": ${MOD_FORMAT}` },
    ]);
  }
  const misfit = editionFault(mod.rules, base.edition ?? 1);
  if (misfit) throw new FaultyMod([misfit]);
  const patch = Object.fromEntries(Object.entries(mod).filter(([key]) => !HEAD.includes(key)));
  const moddable = moddableOf(base);
  const { data, faults } = mergeMod(base, patch, moddable.tableNames);
  dropOutdatedArt(data, patch);
  if ('edition' in mod)
    faults.push({
      path: ['edition'],
      problem: 'is not for a mod to set',
      cure: 'say which it is for in "rules"',
    });
  for (const [path, text] of textsIn(patch)) {
    if (printable(text) !== text)
      faults.push({ path, problem: 'has a control character', cure: 'remove it' });
  }
  const { content, faults: misshapen } = shaped(moddable, data);
  faults.push(...misshapen);
  faults.push(...meaningFaults(moddable, content, faults, patch));
  if (faults.length > 0) throw new FaultyMod(faults);
  return content;
}
