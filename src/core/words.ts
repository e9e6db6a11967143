import { closest, distance } from 'fastest-levenshtein';
import { BadInput } from './bad-input';

const LONGEST_QUOTE = 60;

/** Outside text with its control and direction-changing characters made harmless. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\uFFFD');
}

/** Outside text, fit to stand inside a one-line message. */
export function quoted(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return `"${printable(short)}"`;
}

/** "a, b and c". */
export function listed(words: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${joiner} ${words.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 key", "2 keys". */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function nearestWord(word: string, known: readonly string[]): string {
  const lower = known.map((choice) => choice.toLowerCase());
  return known[lower.indexOf(closest(word.slice(0, LONGEST_QUOTE).toLowerCase(), lower))]!;
}

/** The cure for an unknown word: the one probably meant, or else `otherwise`, which lists all the choices. */
export function suggestion(
  word: string,
  known: readonly string[],
  otherwise: string = `use ${listed(known, 'or')}.`,
): string {
  if (known.length === 0) return 'these rules have none.';
  const nearest = nearestWord(word, known);
  const close = distance(word.slice(0, LONGEST_QUOTE).toLowerCase(), nearest.toLowerCase()) <= 2;
  return close ? `did you mean "${nearest}"?` : otherwise;
}

/** A word of the user's as one of some names, in any case. Throws BadInput if it is none. */
export function oneOf<T extends string>(what: string, word: string, known: readonly T[]): T {
  const found = known.find((name) => name === word.toLowerCase());
  if (found !== undefined) return found;
  throw new BadInput(`There is no ${what} called ${quoted(word)}; ${suggestion(word, known)}`);
}

/** As one word of a shell's command line. */
export function shellWord(text: string): string {
  const word = printable(text);
  return /^[\p{L}\p{N}_./+-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
