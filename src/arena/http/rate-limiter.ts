const SWEEP_AT = 20_000;

/** A token bucket for each caller: a steady rate, and a burst that builds up while it is idle. */
export class RateLimiter {
  /** When each caller's bucket will be full again. */
  private readonly fullAt = new Map<string, number>();
  private sweepAt = SWEEP_AT;

  constructor(
    readonly perSecond: number,
    private readonly burst: number,
  ) {}

  /** Returns 0 and counts the request, or how many milliseconds too early it is. */
  take(caller: string, now: number): number {
    const cost = 1000 / this.perSecond;
    const owed = Math.max(0, (this.fullAt.get(caller) ?? now) - now);
    const early = owed - (this.burst - 1) * cost;
    // Less than a microsecond is rounding, not haste.
    if (early > 0.001) return early;
    if (this.fullAt.size >= this.sweepAt) this.sweep(now);
    this.fullAt.set(caller, now + owed + cost);
    return 0;
  }

  private sweep(now: number): void {
    for (const [caller, fullAt] of this.fullAt) if (fullAt <= now) this.fullAt.delete(caller);
    this.sweepAt = Math.max(SWEEP_AT, 2 * this.fullAt.size);
  }
}
