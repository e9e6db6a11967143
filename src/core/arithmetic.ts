export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** Applies whole percentages in turn, and rounds half up once at the end. */
export function scaled(amount: number, ...percents: number[]): number {
  let whole = 1;
  for (const percent of percents) {
    amount *= percent;
    whole *= 100;
  }
  return Math.floor((2 * amount + whole) / (2 * whole));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The first of the items with the lowest score. */
export function least<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = Infinity;
  for (const item of items) {
    const itemScore = score(item);
    if (itemScore < bestScore) [best, bestScore] = [item, itemScore];
  }
  return best;
}
