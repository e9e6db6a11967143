import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { digestWords } from './hash';

const FINE_ROLL = 2 ** 30;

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
    return uniformInt(this.generator, 0, limit - 1);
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
      [result[last], result[other]] = [result[other]!, result[last]!];
    }
    return result;
  }

  /** How many tries at `percent` fail before one succeeds, from a single roll. */
  missesBeforeHit(percent: number): number {
    const roll = FINE_ROLL - 1 - this.below(FINE_ROLL);
    let allMiss = FINE_ROLL;
    for (let misses = 0; ; misses++) {
      allMiss = Math.floor((allMiss * (100 - percent)) / 100);
      if (roll >= allMiss) return misses;
    }
  }
}
