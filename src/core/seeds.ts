import { BadInput } from './bad-input';

const LONGEST_SEED = 200;

export function checkedSeed(seed: string): string {
  const { length } = [...seed];
  if (length > 0 && length <= LONGEST_SEED) return seed;
  throw new BadInput(`This seed has ${length} characters; use 1 to ${LONGEST_SEED}.`);
}
