// Parsers for the values of flags. Each names its flag, and what it would have accepted.
import { BadInput } from '../../core/bad-input';
import { parseSize } from '../../core/sizes';
import { listed, quoted } from '../../core/words';

export const DEFAULT_ROUNDS = 100;
export const MOST_ROUNDS = 100_000_000;

/** The seeds from `first` to `last`. Count them with `seedCount`, since a list has gaps. */
export interface SeedRange {
  first: number;
  last: number;
  /** The parts of a list, in the order given. A single range has none, and is so in JSON. */
  ranges?: SeedRange[];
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

/** "64x40", or "20" for a square. */
export function size(text: string): { width: number; height: number } {
  const sides = parseSize(text);
  if (sides) return sides;
  throw wrong('--size', text, 'give a width and a height, like 64x40, or one number for both');
}

/** "1..100", "7", or a list of both kinds: "1,5,20..29". */
export function seedRange(text: string): SeedRange {
  const ranges = text.split(',').map((part): SeedRange => {
    const match = /^(-?\d{1,15})(?:\.\.(-?\d{1,15}))?$/.exec(part.trim());
    const [first, last] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
    if (first <= last) return { first, last };
    const cure = 'give a rising range of numbers, like 1..100, or a list, like 1,5,20..29';
    throw wrong('--seeds', text, part === text ? cure : `in place of ${quoted(part)}, ${cure}`);
  });
  if (ranges.length === 1) return ranges[0]!;
  return { first: ranges[0]!.first, last: ranges.at(-1)!.last, ranges };
}

export function* seedsIn(seeds: SeedRange): Generator<string> {
  for (const { first, last } of seeds.ranges ?? [seeds])
    for (let seed = first; seed <= last; seed++) yield String(seed);
}

export function seedCount(seeds: SeedRange): number {
  return (seeds.ranges ?? [seeds]).reduce((count, { first, last }) => count + last - first + 1, 0);
}

/** As `--seeds` would take them. */
export function seedsText({ first, last, ranges }: SeedRange): string {
  if (!ranges) return `${first}..${last}`;
  return ranges.map((part) => (seedCount(part) === 1 ? part.first : seedsText(part))).join(',');
}

export function collect(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

/** For a flag that can be repeated, or given a list with commas. */
export function collectWords(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map((word) => word.trim().toLowerCase())];
}
