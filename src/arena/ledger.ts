import type { Outcome } from '../rules/arena/schema';

/** Everything that has happened in a match, in order. The first outcome is number 1. */
export interface Ledger {
  readonly count: number;
  append(outcome: Outcome): void;
  read(after: number, limit: number): Outcome[];
  /** Resolves once everything appended so far would survive a crash. */
  kept(): Promise<void>;
}

/** For a match that need not outlive its process. */
export class MemoryLedger implements Ledger {
  private readonly outcomes: Outcome[] = [];

  get count(): number {
    return this.outcomes.length;
  }

  append(outcome: Outcome): void {
    this.outcomes.push(outcome);
  }

  read(after: number, limit: number): Outcome[] {
    return this.outcomes.slice(after, after + limit);
  }

  async kept(): Promise<void> {}
}
