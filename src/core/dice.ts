import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { digestWords } from './hash';

const FINE_ROLL = 2 ** 30;

const ODDS_OF_MISSING: (Int32Array | undefined)[] = new Array(101).fill(undefined);

/** Out of FINE_ROLL, how often the first try misses, the first two, and so on down to never. */
function oddsOfMissing(percent: number): Int32Array {
  const odds = [FINE_ROLL];
  while (odds.at(-1)! > 0) odds.push(Math.floor((odds.at(-1)! * (100 - percent)) / 100));
  return Int32Array.from(odds.slice(1));
}

/** One stream of random whole numbers. Every roll goes through `below`. */
export class Dice {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: readonly number[]) {
    this.generator = xoroshiro128plusFromState(state);
  }

  /** Streams of one seed are independent, so that a roll in one never shifts another. */
  static seeded(seed: string, stream: string): Dice {
    return new Dice(digestWords(`${stream}:${seed}`));
  }

  state(): number[] {
    return [...this.generator.getState()];
  }

  /** From 0 to `limit` - 1. */
  below(limit: number): number {
    if (!(limit >= 1)) throw new RangeError(`A die cannot have ${limit} sides.`);
    // What pure-rand's uniformInt rolls, without its floating-point division.
    for (;;) {
      const roll = (this.generator.next() ^ (1 << 31)) >>> 0;
      const result = (roll % (limit >>> 0)) | 0;
      if (roll - result <= 2 ** 32 - limit) return result;
    }
  }

  /** From `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items.length === 0 ? undefined : items[this.below(items.length)];
  }

  pickWeighted<T>(items: readonly T[], weight: (item: T) => number): T | undefined {
    const total = items.reduce((sum, item) => sum + weight(item), 0);
    if (total === 0) return undefined;
    let roll = this.below(total);
    return items.find((item) => (roll -= weight(item)) < 0);
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = result[last]!;
      result[last] = result[other]!;
      result[other] = item;
    }
    return result;
  }

  /** How many tries at `percent` fail before one succeeds, from a single roll. */
  missesBeforeHit(percent: number): number {
    const roll = FINE_ROLL - 1 - this.below(FINE_ROLL);
    const odds = (ODDS_OF_MISSING[percent] ??= oddsOfMissing(percent));
    let misses = 0;
    while (roll < odds[misses]!) misses++;
    return misses;
  }
}
