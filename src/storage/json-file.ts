import type { z } from 'zod';
import { BadInput } from '../core/bad-input';
import { counted, printable, quoted } from '../core/words';
import { warn } from './warnings';

const MOST_REPEATS_NAMED = 10;

const syntax = (): typeof import('./json-syntax') =>
  require('./json-syntax') as typeof import('./json-syntax');

/** Builds the error for one file from what is wrong with it. */
export type Fault = (problem: string) => BadInput;

export function faultIn(what: string, file: string, cure: string): Fault {
  return (problem) => new BadInput(printable(`The ${what} ${file} ${problem}; ${cure}.`));
}

export function parseJson(text: string, fault: Fault): unknown {
  if (text.trim() === '') throw fault('is empty');
  try {
    return JSON.parse(text);
  } catch {
    throw fault(syntax().syntaxProblem(text));
  }
}

/** For files that people edit: JSON keeps the last of a repeated key, and drops the rest unseen. */
export function warnOfRepeatedKeys(text: string, what: string, file: string): void {
  const repeats = syntax().repeatedKeys(text);
  for (const { key, line, earlierLine } of repeats.slice(0, MOST_REPEATS_NAMED)) {
    warn(
      `the ${what} ${file} repeats ${quoted(key)} at line ${line}, so the earlier one at line ${earlierLine} is ignored; merge the two.`,
    );
  }
  const more = repeats.length - MOST_REPEATS_NAMED;
  if (more > 0) warn(`the ${what} ${file} has ${counted(more, 'more repeated key')}.`);
}

export function checkShape<T>(schema: z.ZodType<T>, data: unknown, fault: Fault): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  const field = path.length === 0 ? 'shape' : `value at ${path.map(String).join('.')}`;
  throw fault(`has a wrong ${field} (${message.slice(0, 200)})`);
}
