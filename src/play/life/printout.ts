import type { TimeUnit } from './fault-book';

const MOST_LINES = 200;

/** What one species prints, signed and dated, up to a limit. */
export class Printout {
  private count = 0;

  constructor(
    private readonly label: string,
    private readonly unit: TimeUnit,
    private readonly most: number = MOST_LINES,
  ) {}

  linesOf(logs: readonly string[], when: number): string[] {
    return logs.flatMap((line) => {
      if (++this.count > this.most + 1) return [];
      const text = this.count > this.most ? `(only ${this.most} lines are shown)` : line;
      return `[${this.label}, ${this.unit} ${when}] ${text}`;
    });
  }
}
