import { clamp } from '../../core/arithmetic';
import type { Key } from '../terminal/keys';

/** Which lines of something long are in view. */
export class Scroll {
  private page = 1;

  /** Infinity starts at the end. */
  constructor(public first: number = 0) {}

  /** Returns whether the key scrolls. */
  press(key: Key): boolean {
    const { page } = this;
    const moves = new Map<Key, number>([
      ...(['up', 'k', '8', 'wheel-up'].map((name) => [name, -1]) as [Key, number][]),
      ...(['down', 'j', '2', 'wheel-down'].map((name) => [name, 1]) as [Key, number][]),
      ['pageup', -page],
      ['pagedown', page],
      [' ', page],
      ['home', -Infinity],
      ['end', Number.MAX_SAFE_INTEGER],
    ]);
    this.first = Math.max(0, Math.min(this.first, Number.MAX_SAFE_INTEGER) + (moves.get(key) ?? 0));
    return moves.has(key);
  }

  window<T>(lines: readonly T[], height: number): T[] {
    this.page = Math.max(1, height);
    this.first = clamp(this.first, 0, Math.max(0, lines.length - height));
    return lines.slice(this.first, this.first + height);
  }
}
