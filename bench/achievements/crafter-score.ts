import { sum } from '../../src/core/arithmetic';

/** The score of Danijar Hafner's Crafter: the geometric mean of one plus each percentage, less one. */
export function crafterScore(percentages: readonly number[]): number {
  return Math.expm1(sum(percentages.map(Math.log1p)) / percentages.length);
}
