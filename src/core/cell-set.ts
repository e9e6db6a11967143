import type { Cell, Grid } from './grid';

export function bitCount(word: number): number {
  word = (word - ((word >>> 1) & 0x55555555)) | 0;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** A set of cells, one bit each, that answers "what is near here?" 32 cells at a time. */
export class CellSet {
  private readonly words: Int32Array;

  constructor(private readonly grid: Grid) {
    // One word to spare, so that a read may straddle the end.
    this.words = new Int32Array((grid.size >> 5) + 2);
  }

  add(cell: Cell): void {
    this.words[cell >> 5]! |= 1 << cell;
  }

  delete(cell: Cell): void {
    this.words[cell >> 5]! &= ~(1 << cell);
  }

  has(cell: Cell): boolean {
    return ((this.words[cell >> 5]! >> cell) & 1) === 1;
  }

  /** Every member, in reading order. */
  all(): Cell[] {
    const cells: Cell[] = [];
    this.words.forEach((word, index) => {
      for (; word !== 0; word &= word - 1) cells.push((index << 5) + lowestBit(word));
    });
    return cells;
  }

  /** How many members lie in the square around a cell. */
  countWithin(centre: Cell, radius: number): number {
    return this.scan(centre, radius, null);
  }

  /** Writes the members in the square around a cell into `found`, in reading order, and counts them. */
  collectWithin(centre: Cell, radius: number, found: Cell[] | Int32Array): number {
    return this.scan(centre, radius, found);
  }

  private scan(centre: Cell, radius: number, found: Cell[] | Int32Array | null): number {
    const { words, grid } = this;
    const { width } = grid;
    const y = grid.y(centre);
    const x = centre - y * width;
    const left = Math.max(0, x - radius);
    const span = Math.min(width, x + radius + 1) - left;
    const end = Math.min(grid.height, y + radius + 1) * width;
    let count = 0;
    for (let row = Math.max(0, y - radius) * width + left; row < end; row += width) {
      for (let done = 0; done < span; done += 32) {
        const first = row + done;
        let bits = (words[first >> 5]! >>> first) | ((words[(first >> 5) + 1]! << 1) << ~first);
        if (span - done < 32) bits &= ~(-1 << (span - done));
        if (found === null) count += bitCount(bits);
        else for (; bits !== 0; bits &= bits - 1) found[count++] = first + lowestBit(bits);
      }
    }
    return count;
  }
}
