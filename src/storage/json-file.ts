import type { z } from 'zod';
import { BadInput } from '../core/bad-input';
import { printable } from '../core/words';

/** Builds the error for one file from what is wrong with it. */
export type Fault = (problem: string) => BadInput;

export function faultIn(what: string, file: string, cure: string): Fault {
  return (problem) => new BadInput(printable(`The ${what} ${file} ${problem}; ${cure}.`));
}

export function parseJson(text: string, fault: Fault): unknown {
  if (text.trim() === '') throw fault('is empty');
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = Number(/position (\d+)/.exec(message)?.[1] ?? NaN);
    if (message.includes('end of JSON') || position >= text.trimEnd().length) {
      throw fault('is cut short');
    }
    const comment = text.split('\n').findIndex((row) => /^\s*(\/[/*]|#|```)/.test(row));
    if (comment >= 0)
      throw fault(`has a comment or a fence at line ${comment + 1}, and JSON allows neither`);
    const line = position >= 0 ? ` at line ${text.slice(0, position).split('\n').length}` : '';
    throw fault(`is not valid JSON${line}`);
  }
}

export function checkShape<T>(schema: z.ZodType<T>, data: unknown, fault: Fault): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  const field = path.length === 0 ? 'shape' : `value at ${path.map(String).join('.')}`;
  throw fault(`has a wrong ${field} (${message.slice(0, 200)})`);
}
