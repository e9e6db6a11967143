/** Something that an agent is paid for. `V` is a view, and `T` what has been counted beside it. */
export interface Measure<V extends { mode: string }, T> {
  /** One unit of it, in words. */
  each: string;
  /** In thousandths, so that sums are exact. */
  worth: number;
  /** How many units are ever paid for, where the game itself sets no limit. */
  most?: number;
  /** Absent for all. A measure of something that a mode lacks stays at 0. */
  modes?: readonly V['mode'][];
  of(view: V, tally: T): number | undefined;
}

/** Pays each measure only for beating its own record. What a game begins with earns nothing. */
export class Purse<V extends { mode: string }, T> {
  private readonly records: Map<Measure<V, T>, number>;
  private unpaid = 0;

  constructor(measures: readonly Measure<V, T>[], view: V, tally: T) {
    const relevant = measures.filter(({ modes }) => modes?.includes(view.mode) ?? true);
    this.records = new Map(relevant.map((measure) => [measure, 0]));
    this.note(view, tally);
    this.unpaid = 0;
  }

  note(view: V, tally: T): void {
    for (const [measure, record] of this.records) {
      const reached = Math.min(measure.of(view, tally) ?? 0, measure.most ?? Infinity);
      if (reached <= record) continue;
      this.unpaid += (reached - record) * measure.worth;
      this.records.set(measure, reached);
    }
  }

  /** What has been earned since it was last asked. */
  take(): number {
    const reward = this.unpaid / 1000;
    this.unpaid = 0;
    return reward;
  }
}
