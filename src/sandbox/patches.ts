import { ACTIONS } from '../rules/lifeforms/actions';
import type { Occupant, Surroundings } from '../rules/lifeforms/mind';

const SIDE = 16;
/** By code. */
export const CODED_ACTIONS = ['', ...ACTIONS] as const;
const CODES = new Map(CODED_ACTIONS.map((action, code) => [action, code]));

/**
 * A board in the packed squares that the guest reads. A call out of the sandbox for each query is
 * too slow, and a copy of a large board too big, so squares are fetched when first looked at.
 */
export class Patches {
  /** Species 0 stands for a free cell. */
  private readonly speciesNames = [''];
  private readonly numbers = new Map<string, number>();

  constructor(private readonly board: Surroundings) {}

  get beyond(): number {
    return this.pack(this.board.beyond);
  }

  patch(column: number, row: number): ArrayBuffer {
    const { board } = this;
    const cells = new Int32Array(SIDE * SIDE);
    const [left, bottom] = [column * SIDE, row * SIDE];
    if (!this.holds(left, bottom)) return cells.buffer;
    for (let y = bottom; y < Math.min(bottom + SIDE, board.height); y++) {
      for (let x = left; x < Math.min(left + SIDE, board.width); x++) {
        cells[(y - bottom) * SIDE + x - left] =
          this.pack(board.occupant(x, y)) | board.greenness(x, y);
      }
    }
    return cells.buffer;
  }

  speciesName(species: number): string {
    return this.speciesNames[species] ?? '';
  }

  individualName(x: number, y: number): string {
    return (this.holds(x, y) ? this.board.occupant(x, y) : this.board.beyond)?.name ?? '';
  }

  private holds(x: number, y: number): boolean {
    return x >>> 0 === x && y >>> 0 === y && x < this.board.width && y < this.board.height;
  }

  private pack(occupant: Occupant | undefined): number {
    if (!occupant) return 0;
    let species = this.numbers.get(occupant.speciesName);
    if (species === undefined) {
      species = this.speciesNames.push(occupant.speciesName) - 1;
      this.numbers.set(occupant.speciesName, species);
    }
    return (species << 16) | (CODES.get(occupant.lastAction)! << 8);
  }
}
