/** Short enough to read out, and never the same game twice in practice. */
export function freshSeed(): string {
  return String(1 + Math.floor(Math.random() * 999_999_999));
}

/** The same for everyone, from one midnight UTC to the next. */
export function dailySeed(now: Date = new Date()): string {
  return `daily-${now.toISOString().slice(0, 10)}`;
}

export const isDailySeed = (seed: string): boolean => /^daily-\d{4}-\d\d-\d\d$/.test(seed);

/** 42 is followed by 43, and "fern" by "fern+1" and "fern+2". */
export function seedAfter(seed: string): string {
  if (/^-?\d+$/.test(seed)) return String(BigInt(seed) + 1n);
  const [, stem = seed, count = '0'] = /^(.*)\+(\d+)$/s.exec(seed) ?? [];
  return `${stem}+${BigInt(count) + 1n}`;
}
