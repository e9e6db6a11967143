import type { Pane } from '../drawing/canvas';
import type { Colour } from '../drawing/colour';

/** Rows of characters, each of which stands for a colour. Any other character is transparent. */
export interface Sprite {
  rows: readonly string[];
  colours: Readonly<Record<string, Colour>>;
}

/** Square pixels, two to a character. */
export class Picture {
  private readonly pixels: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Int32Array(width * height);
  }

  set(x: number, y: number, colour: Colour): void {
    if (x >= 0 && y >= 0 && x < this.width && y < this.height)
      this.pixels[y * this.width + x] = colour;
  }

  /** Gives every pixel the colour that `paint` returns for it. */
  repaint(paint: (x: number, y: number, was: Colour) => Colour): void {
    this.pixels.forEach((was, index) => {
      this.pixels[index] = paint(index % this.width, Math.floor(index / this.width), was);
    });
  }

  stamp({ rows, colours }: Sprite, left: number, top: number, scale: number = 1): void {
    for (let y = 0; y < rows.length * scale; y++) {
      const row = rows[Math.floor(y / scale)]!;
      for (let x = 0; x < row.length * scale; x++) {
        const colour = colours[row[Math.floor(x / scale)]!];
        if (colour !== undefined) this.set(left + x, top + y, colour);
      }
    }
  }

  drawOn(pane: Pane): void {
    const { pixels, width } = this;
    for (let y = 0; 2 * y < this.height; y++)
      for (let x = 0; x < width; x++)
        pane.pixels(x, y, pixels[2 * y * width + x]!, pixels[(2 * y + 1) * width + x]!);
  }
}
