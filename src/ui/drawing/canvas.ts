import type { Point } from '../../core/grid';
import type { Button } from '../terminal/keys';
import type { Colour, Depth } from './colour';
import { INK, PAPER, type Style } from './palette';
import { cellsOf, COVERED, spansOf, widthOf, type Text } from './text';

/** A cell's flags. In a picture, the character is a block of paint and no text. */
export const [BOLD, INVERSE, PICTURE] = [1, 2, 4];

/** What the terminal can show, for what is drawn differently where it can show less. */
export interface Display {
  depth: Depth;
  ascii: boolean;
}

/** Gets the position of a click within its pane. */
type OnClick = (button: Button, x: number, y: number) => void;

/** Copying these is far quicker than filling an array. */
let blanks: readonly string[] = [];

/** One frame: a character, two colours and some flags for each cell. */
export class Canvas {
  readonly chars: string[];
  readonly inks: Int32Array;
  readonly papers: Int32Array;
  readonly flags: Uint8Array;
  /** The parts that answer to the mouse, topmost last. */
  hotspots: { pane: Pane; onClick: OnClick }[] = [];
  /** Where the terminal's cursor rests, for magnifiers and screen readers to follow. */
  cursor: Point | null = null;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly display: Display = { depth: '256', ascii: false },
  ) {
    if (blanks.length !== width * height) blanks = new Array<string>(width * height).fill(' ');
    this.chars = blanks.slice();
    this.inks = new Int32Array(width * height).fill(INK.text.fg);
    this.papers = new Int32Array(width * height).fill(PAPER);
    this.flags = new Uint8Array(width * height);
  }

  whole(): Pane {
    return new Pane(this, 0, 0, this.width, this.height);
  }

  click(x: number, y: number, button: Button): void {
    const spot = this.hotspots.findLast(({ pane }) => pane.holds(x - pane.left, y - pane.top));
    spot?.onClick(button, x - spot.pane.left, y - spot.pane.top);
  }
}

/** A rectangle of a canvas with its own coordinates. Nothing drawn in it spills out. */
export class Pane {
  constructor(
    private readonly canvas: Canvas,
    readonly left: number,
    readonly top: number,
    readonly width: number,
    readonly height: number,
  ) {}

  get display(): Display {
    return this.canvas.display;
  }

  holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** By default it runs to the right and bottom edges. Half a cell counts for none. */
  part(x: number, y: number, width: number = this.width, height: number = this.height): Pane {
    const whole = (cells: number): number => Math.max(0, Math.floor(cells));
    const [left, top] = [whole(x), whole(y)];
    const fit = (wanted: number, room: number): number => whole(Math.min(wanted, room));
    return new Pane(
      this.canvas,
      this.left + left,
      this.top + top,
      fit(width, this.width - left),
      fit(height, this.height - top),
    );
  }

  row(y: number): Pane {
    return this.part(0, y, this.width, y < 0 ? 0 : 1);
  }

  centred(width: number, height: number): Pane {
    return this.part((this.width - width) >> 1, (this.height - height) >> 1, width, height);
  }

  /** One single-width character. Without a `bg`, the cell keeps its background. */
  put(x: number, y: number, char: string, { fg, bg, bold }: Style): void {
    this.set(x, y, char, fg, bg, bold);
  }

  /** As `put`, for thousands of cells a frame, where making and reading styles would be slow. */
  set(x: number, y: number, char: string, fg?: Colour, bg?: Colour, bold?: boolean): void {
    if (!this.holds(x, y)) return;
    const { chars, inks, papers, flags, width } = this.canvas;
    const index = (this.top + y) * width + this.left + x;
    // Half of a wide character cannot be shown.
    if (chars[index] === COVERED && char !== COVERED) chars[index - 1] = ' ';
    if (chars[index + 1] === COVERED) chars[index + 1] = ' ';
    chars[index] = char === COVERED && x === 0 ? ' ' : char;
    inks[index] = fg ?? INK.text.fg;
    if (bg !== undefined) papers[index] = bg;
    flags[index] = bold ? BOLD : 0;
  }

  /** Two square pixels, one above the other. In ASCII the cell is all of the lower one's colour. */
  pixels(x: number, y: number, upper: Colour, lower: Colour): void {
    const split = upper !== lower && !this.display.ascii;
    this.put(x, y, split ? '▀' : ' ', { fg: split ? upper : undefined, bg: lower });
    if (split && this.holds(x, y))
      this.canvas.flags[(this.top + y) * this.canvas.width + this.left + x] = PICTURE;
  }

  restCursor(x: number, y: number): void {
    if (this.holds(x, y)) this.canvas.cursor = { x: this.left + x, y: this.top + y };
  }

  /** Writes a line, ending it with an ellipsis if it is too long. Returns the column after it. */
  text(x: number, y: number, text: Text, base: Style = {}): number {
    let column = x;
    for (const [part, style] of spansOf(text, base)) {
      const { fg, bg, bold } = style;
      for (const char of cellsOf(part)) {
        if (column >= this.width) {
          this.put(this.width - 1, y, '…', style);
          return this.width;
        }
        this.set(column++, y, char, fg, bg, bold);
      }
    }
    return column;
  }

  centre(y: number, text: Text, base?: Style): void {
    this.text(Math.max(0, (this.width - widthOf(text)) >> 1), y, text, base);
  }

  right(y: number, text: Text, base?: Style): void {
    this.text(Math.max(0, this.width - widthOf(text)), y, text, base);
  }

  fill({ fg, bg, bold }: Style, char: string = ' '): Pane {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) this.set(x, y, char, fg, bg, bold);
    }
    return this;
  }

  onClick(onClick: OnClick): void {
    this.canvas.hotspots.push({ pane: this, onClick });
  }
}
