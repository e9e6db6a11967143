// Estimates from a sample, each with its 95% confidence interval.
import { sum } from './arithmetic';
import { Dice } from './dice';

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.959964;
const RESAMPLES = 2000;

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** Wilson's interval, which stays sound with no successes and with few trials. */
export function percentage(successes: number, trials: number): Estimate {
  const middle = successes + Z ** 2 / 2;
  const spread = Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  const bound = (count: number): number =>
    Math.min(100, Math.max(0, (100 * count) / (trials + Z ** 2)));
  return {
    value: (100 * successes) / trials,
    low: bound(middle - spread),
    high: bound(middle + spread),
  };
}

/** The percentile bootstrap, for a statistic of any shape. The same sample always gets the same interval. */
export function bootstrapped<T>(
  sample: readonly T[],
  statistic: (sample: readonly T[]) => number,
): Estimate {
  const dice = Dice.seeded('bootstrap', 'resampling');
  const values = Array.from({ length: RESAMPLES }, () =>
    statistic(sample.map(() => dice.pick(sample)!)),
  );
  values.sort((a, b) => a - b);
  const tail = RESAMPLES / 40;
  return { value: statistic(sample), low: values[tail]!, high: values.at(-tail - 1)! };
}
