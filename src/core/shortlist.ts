import type { Dice } from './dice';
import { NOWHERE, type Cell } from './grid';

const NO_SCORE = 2 ** 30;

/** The cells with the lowest score so far. One list serves many choices, and allocates nothing. */
export class Shortlist {
  private readonly tied: Cell[] = [];
  private lowest = NO_SCORE;
  size = 0;

  clear(): void {
    this.lowest = NO_SCORE;
    this.size = 0;
  }

  admits(score: number): boolean {
    return score <= this.lowest;
  }

  offer(cell: Cell, score: number): void {
    if (score > this.lowest) return;
    if (score < this.lowest) this.size = 0;
    this.lowest = score;
    this.tied[this.size++] = cell;
  }

  /** One of the best at random; NOWHERE if nothing was offered. */
  pick(dice: Dice): Cell {
    if (this.size === 0) return NOWHERE;
    return this.tied[this.size === 1 ? 0 : dice.below(this.size)]!;
  }
}
