// Parsers for the values of flags. Each names its flag, and what it would have accepted.
import { BadInput } from '../core/bad-input';
import { listed, quoted } from '../core/words';

export const DEFAULT_ROUNDS = 100;
export const MOST_ROUNDS = 100_000_000;

export interface SeedRange {
  first: number;
  last: number;
}

function wrong(flag: string, text: string, cure: string): BadInput {
  return new BadInput(`${flag} cannot be ${quoted(text)}; ${cure}.`);
}

export function wholeNumber(flag: string, low?: number, high?: number): (text: string) => number {
  return (text) => {
    const value = /^\s*[-+]?\d{1,15}\s*$/.test(text) ? Number(text) : NaN;
    if (value >= (low ?? -Infinity) && value <= (high ?? Infinity)) return value;
    throw wrong(
      flag,
      text,
      `give a whole number${low === undefined ? '' : ` from ${low} to ${high}`}`,
    );
  };
}

export function oneOf(flag: string, words: readonly string[]): (text: string) => string {
  return (text) => {
    const word = text.trim().toLowerCase();
    if (words.includes(word)) return word;
    throw wrong(flag, text, `use ${listed(words, 'or')}`);
  };
}

export function size(text: string): { width: number; height: number } {
  const match = /^(\d{1,9})[x×](\d{1,9})$/i.exec(text.trim());
  if (!match) throw wrong('--size', text, 'give a width and a height, like 64x40');
  return { width: Number(match[1]), height: Number(match[2]) };
}

export function seedRange(text: string): SeedRange {
  const match = /^(-?\d{1,15})\.\.(-?\d{1,15})$/.exec(text.trim());
  const [first, last] = [Number(match?.[1]), Number(match?.[2])];
  if (!(first <= last)) throw wrong('--seeds', text, 'give a rising range of numbers, like 1..100');
  return { first, last };
}

export function* seedsIn({ first, last }: SeedRange): Generator<string> {
  for (let seed = first; seed <= last; seed++) yield String(seed);
}

export function collect(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

/** For a flag that can be repeated, or given a list with commas. */
export function collectWords(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map((word) => word.trim().toLowerCase())];
}
