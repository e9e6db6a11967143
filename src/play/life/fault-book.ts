import { counted } from '../../core/words';
import { placeIn, type Fault, type LifeformSource } from '../../rules/lifeforms/mind';

const MOST_KINDS = 10;

/** A match counts steps, and a world rounds. */
export type TimeUnit = 'step' | 'round';

interface FaultEntry extends Fault {
  count: number;
  firstStep: number;
}

/** The faults of one species: all of them counted, and the first few kinds kept. */
export class FaultBook {
  total = 0;
  readonly entries: FaultEntry[] = [];
  disqualified: FaultEntry | undefined;

  constructor(
    private readonly source: LifeformSource,
    private readonly unit: TimeUnit,
  ) {}

  note(fault: Fault, step: number): void {
    this.total++;
    const known = this.entries.find(
      ({ message, line }) => message === fault.message && line === fault.line,
    );
    if (known) known.count++;
    else if (this.entries.length < MOST_KINDS) {
      this.entries.push({ ...fault, count: 1, firstStep: step });
    }
  }

  disqualify(fault: Fault, step: number): void {
    this.total++;
    this.disqualified = { ...fault, count: 1, firstStep: step };
    this.entries.push(this.disqualified);
  }

  /** "fox.js:7: TypeError: ... (3 times, from step 12)". */
  describe(entry: FaultEntry): string {
    const when =
      entry === this.disqualified
        ? `disqualified at ${this.unit} ${entry.firstStep}`
        : `${counted(entry.count, 'time')}, from ${this.unit} ${entry.firstStep}`;
    return `${placeIn(this.source, entry.line)}: ${entry.message} (${when})`;
  }

  lines(): string[] {
    const others = this.entries.reduce((left, { count }) => left - count, this.total);
    const rest = others > 0 ? [`${this.source.name}: ${counted(others, 'other fault')}`] : [];
    return [...this.entries.map((entry) => this.describe(entry)), ...rest];
  }
}
