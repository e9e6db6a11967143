// The asciicast v2 format: a line of JSON for the header, and one for each burst of output.
import type { ScreenSize } from '../memory-screen';

/** The mouse, the cursor and the like. A player would pass them on to its viewer's own terminal. */
// eslint-disable-next-line no-control-regex -- it matches an escape sequence
const MODE_SWITCH = /\x1b\[\?[\d;]+[hl]/g;
/** The two fit in one sequence, and they are most of a frame. */
// eslint-disable-next-line no-control-regex -- it matches an escape sequence
const RESET_THEN_STYLE = /\x1b\[m\x1b\[(?=[\d;]+m)/g;
const OPENING = '\x1b[?25l\x1b[H\x1b[2J';

export class Asciicast {
  private readonly lines: string[];
  private ms = 0;

  constructor(
    private readonly size: ScreenSize,
    title: string,
  ) {
    this.lines = [JSON.stringify({ version: 2, ...size, title, env: { TERM: 'xterm-256color' } })];
    this.lines.push(this.event(OPENING));
  }

  /** Shows a frame, and holds it. */
  add(output: string, ms: number): void {
    const drawn = output.replace(MODE_SWITCH, '').replace(RESET_THEN_STYLE, '\x1b[0;');
    if (drawn) this.lines.push(this.event(drawn));
    this.ms += ms;
  }

  get seconds(): number {
    return this.ms / 1000;
  }

  /** The last event makes a player hold the last frame, and gives the cursor back. */
  get text(): string {
    const { width, height } = this.size;
    const closing = this.event(`\x1b[0m\x1b[${height};${width}H\x1b[?25h`);
    return `${[...this.lines, closing].join('\n')}\n`;
  }

  private event(output: string): string {
    return JSON.stringify([this.seconds, 'o', output]);
  }
}
