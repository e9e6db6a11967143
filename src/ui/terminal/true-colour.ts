import { DEFAULT_COLOUR, hexOf, isRgb, type Colour } from '../drawing/colour';

/** blessed's cells have nine bits for a colour, and the last value means the terminal's default. */
const SLOTS = { first: 256, default: 511 };
/** A colour that may be a slot. It must lie in an escape sequence, since text may look the same. */
// eslint-disable-next-line no-control-regex -- it matches an escape sequence
const INDEXED_COLOUR = /8;5;(\d{3})(?<=\x1b\[[\d;]+)/g;

/**
 * Gets 24-bit colour through blessed, which knows only indexes. Each colour borrows an index above
 * the terminal's 256 for one draw, and the output swaps it back.
 */
export class ColourSlots {
  private readonly slots = new Map<Colour, number>();
  private readonly codes: string[] = [];

  /** Whether the two colours of another cell might not fit. Draw, and then `clear`. */
  get full(): boolean {
    return SLOTS.first + this.slots.size + 2 > SLOTS.default;
  }

  indexOf(colour: Colour): number {
    if (!isRgb(colour)) return colour === DEFAULT_COLOUR ? SLOTS.default : colour;
    let slot = this.slots.get(colour);
    if (slot === undefined) {
      this.slots.set(colour, (slot = SLOTS.first + this.slots.size));
      const hex = hexOf(colour);
      this.codes.push(`8;2;${hex >> 16};${(hex >> 8) & 255};${hex & 255}`);
    }
    return slot;
  }

  swap(output: string): string {
    if (this.slots.size === 0) return output;
    return output.replace(INDEXED_COLOUR, (whole, index: string) =>
      Number(index) < SLOTS.first ? whole : this.codes[Number(index) - SLOTS.first]!,
    );
  }

  clear(): void {
    this.slots.clear();
    this.codes.length = 0;
  }
}
