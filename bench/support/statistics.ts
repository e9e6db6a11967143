import { sum } from '../../src/core/arithmetic';

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;

/** Of an even number, the upper of the middle two. Undefined for none. */
export const median = (values: readonly number[]): number => percentile(values, 0.5);

/** 0 for none. */
export const mean = (values: readonly number[]): number => sum(values) / Math.max(1, values.length);
