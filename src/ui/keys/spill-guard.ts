import type { Input, Key } from '../terminal/keys';

/** Longer than a keyboard waits before a held key starts to repeat. */
const HELD_MS = 700;

/** Keeps keys that were meant for one screen out of the one that replaces it. */
export class SpillGuard {
  private last: { key: Key; at: number } | null = null;
  private held: Key | null = null;
  private dropsBatch = false;

  /** Drops what has already been typed, and the last key for as long as it is held down. */
  raise(): void {
    this.held = this.last?.key ?? null;
    this.dropsBatch = true;
  }

  /** Yields the inputs of one batch that may pass, deciding on each after the one before has acted. */
  *filter(batch: readonly Input[], now: number = Date.now()): Generator<Input> {
    this.dropsBatch = false;
    for (const input of batch) {
      const key = input.kind === 'key' ? input.key : null;
      const repeats = key !== null && key === this.held && now - this.last!.at < HELD_MS;
      if (!repeats && !this.dropsBatch) this.held = null;
      this.last = { key: key ?? '', at: now };
      if (key === 'ctrl-c' || (!repeats && !this.dropsBatch)) yield input;
    }
  }
}
