import type { Cell, Grid } from './grid';

function bitCount(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A set of cells, one bit each, that answers "what is near here?" 32 cells at a time. */
export class CellSet {
  private readonly words: Int32Array;

  constructor(private readonly grid: Grid) {
    this.words = new Int32Array((grid.size >> 5) + 1);
  }

  add(cell: Cell): void {
    this.words[cell >> 5]! |= 1 << cell;
  }

  delete(cell: Cell): void {
    this.words[cell >> 5]! &= ~(1 << cell);
  }

  /** How many members lie in the square around a cell. */
  countWithin(centre: Cell, radius: number): number {
    return this.scan(centre, radius, null);
  }

  /** Adds the members in the square around a cell to `found`, in reading order. */
  collectWithin(centre: Cell, radius: number, found: Cell[]): void {
    this.scan(centre, radius, found);
  }

  private scan(centre: Cell, radius: number, found: Cell[] | null): number {
    const { width, height } = this.grid;
    const [x, y] = [this.grid.x(centre), this.grid.y(centre)];
    const left = Math.max(0, x - radius);
    const right = Math.min(width - 1, x + radius);
    const bottom = Math.min(height - 1, y + radius);
    let count = 0;
    for (let row = Math.max(0, y - radius); row <= bottom; row++) {
      const first = row * width + left;
      const last = row * width + right;
      for (let index = first >> 5; index <= last >> 5; index++) {
        let word = this.words[index]!;
        if (word === 0) continue;
        if (index === first >> 5) word &= -1 << first;
        if (index === last >> 5) word &= -1 >>> (31 - (last & 31));
        count += bitCount(word);
        for (; found && word !== 0; word &= word - 1) {
          found.push((index << 5) + 31 - Math.clz32(word & -word));
        }
      }
    }
    return count;
  }
}
