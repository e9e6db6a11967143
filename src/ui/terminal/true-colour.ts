import { channelsOf, DEFAULT_COLOUR, isRgb, type Colour } from '../drawing/colour';

/** blessed's cells have nine bits for a colour, and the last value means the terminal's default. */
const SLOTS = { first: 256, default: 511 };
// eslint-disable-next-line no-control-regex -- it matches an escape sequence
const STYLE_SEQUENCE = /\x1b\[[\d;]+m/g;

/**
 * Gets 24-bit colour through blessed, which knows only indexes. Each colour borrows an index above
 * the terminal's 256 for one draw, and the output swaps it back.
 */
export class ColourSlots {
  private readonly slots = new Map<Colour, number>();
  private readonly channels: string[] = [];

  /** Whether the two colours of another cell might not fit. Draw, and then `clear`. */
  get full(): boolean {
    return SLOTS.first + this.slots.size + 2 > SLOTS.default;
  }

  indexOf(colour: Colour): number {
    if (!isRgb(colour)) return colour === DEFAULT_COLOUR ? SLOTS.default : colour;
    let slot = this.slots.get(colour);
    if (slot === undefined) {
      this.slots.set(colour, (slot = SLOTS.first + this.slots.size));
      this.channels.push(channelsOf(colour).join(';'));
    }
    return slot;
  }

  swap(output: string): string {
    if (this.slots.size === 0) return output;
    return output.replace(STYLE_SEQUENCE, (sequence) =>
      sequence.replace(/([34]8);5;(\d+)/g, (whole, layer: string, index: string) =>
        Number(index) < SLOTS.first
          ? whole
          : `${layer};2;${this.channels[Number(index) - SLOTS.first]}`,
      ),
    );
  }

  clear(): void {
    this.slots.clear();
    this.channels.length = 0;
  }
}
