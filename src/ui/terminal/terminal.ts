// All that touches blessed, with the cures for its known faults.
import type * as Blessed from 'blessed';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import type { Point } from '../../core/grid';
import { BOLD, INVERSE, type Canvas } from '../drawing/canvas';
import { COVERED, isSimple } from '../drawing/cells';
import { InputDecoder } from './input';
import type { Input } from './keys';
import { ColourSlots } from './true-colour';

interface Streams {
  input: Readable & { setRawMode?(raw: boolean): unknown };
  output: Writable & { columns?: number; rows?: number };
}

type Line = [attributes: number, char: string][] & { dirty: boolean };

/** What blessed's published types leave out. */
type Screen = Blessed.Widgets.Screen & {
  lines: Line[];
  /** What it believes to be on the terminal. */
  olines: Line[];
  program: { cursorHidden: boolean; _write(text: string): unknown };
  tput: { brokenACS: boolean };
  draw(first: number, last: number): void;
  enter(): void;
  leave(): void;
};

/** Clicks, reported in full; pastes, marked as such; and the numpad as digits or arrows. */
const MODES_ON = '\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b>';
const MODES_OFF = '\x1b[?2004l\x1b[?1006l\x1b[?1000l';
/** Synchronized output: a terminal that knows it shows nothing of a frame until it has it all. */
const FRAME = { start: '\x1b[?2026h', end: '\x1b[?2026l' };
const HANDLED_ELSEWHERE = ['uncaughtException', 'SIGTERM', 'SIGINT', 'SIGQUIT'] as const;

interface Tput {
  cured?: true;
  readTerminfo(file?: string): unknown;
  _compile(info: unknown, name: string, value: unknown): unknown;
}

function cureTput(prototype: Tput): void {
  const { readTerminfo: read, _compile: compile } = prototype;
  prototype.cured = true;
  // It misreads the terminfo of modern terminals, all of which speak xterm's.
  prototype.readTerminfo = function () {
    return read.call(this, require.resolve('blessed/usr/xterm-256color'));
  };
  // It would compile hundreds of sequences at each launch, to use a dozen.
  prototype._compile = function (info, name, value) {
    if (typeof value !== 'string' || value === '') return compile.call(this, info, name, value);
    let sequence: ((this: Tput, args: unknown) => string) | undefined;
    return (args: unknown): string => {
      sequence ??= compile.call(this, info, name, value) as NonNullable<typeof sequence>;
      return sequence.call(this, args);
    };
  };
}

function openScreen(output: Streams['output']): Screen {
  // Only these two parts: its widgets take longer to load than all of the title screen.
  const { prototype } = require('blessed/lib/tput') as { prototype: Tput };
  const makeScreen = require('blessed/lib/widgets/screen') as typeof Blessed.screen;
  if (!prototype.cured) cureTput(prototype);
  const events: NodeJS.EventEmitter = process;
  const before = HANDLED_ELSEWHERE.flatMap((event) => events.listeners(event));
  // Its key decoder doubles Enter and drops mouse events, so it gets an input that stays silent.
  const options = {
    input: new PassThrough(),
    output,
    terminal: 'xterm-256color',
    // The theme has already chosen the characters, and `placed` sees to their widths.
    forceUnicode: true,
  };
  const screen = makeScreen(options as unknown as Blessed.Widgets.IScreenOptions) as Screen;
  screen.tput.brokenACS = true;
  // Its own handlers would exit before the game is saved.
  for (const event of HANDLED_ELSEWHERE) {
    for (const listener of events.listeners(event)) {
      if (!before.includes(listener)) events.off(event, listener as () => void);
    }
  }
  return screen;
}

/**
 * What to send for a cell so that the cursor ends one column on, as blessed expects, however wide
 * this terminal finds the character. A wide one first clears both of its cells.
 */
function placed(char: string, wide: boolean, x: number, wideAmbiguous: boolean): string {
  const code = char.length === 1 ? char.charCodeAt(0) : 0;
  if ((code >= 0x20 && code <= 0x7e) || (!wideAmbiguous && isSimple(char))) return char;
  if (char === COVERED) return '\x1b[C';
  return `${wide ? '  ' : ' '}\x1b[${x + 1}G${char}\x1b[${x + 2}G`;
}

/** The ink of a blank does not show. */
function looksSame(one: Canvas, other: Canvas, index: number): boolean {
  return (
    one.chars[index] === other.chars[index] &&
    one.papers[index] === other.papers[index] &&
    one.flags[index] === other.flags[index] &&
    (one.inks[index] === other.inks[index] || one.chars[index] === ' ')
  );
}

export class Terminal {
  /** Gets all the inputs that arrived together. */
  onInput: (inputs: Input[]) => void = () => {};
  onResize: () => void = () => {};

  private readonly screen: Screen;
  private readonly decoder = new InputDecoder();
  private readonly slots = new ColourSlots();
  /** The last frame, and the buffer of blessed's that it went into. */
  private shown: { canvas: Canvas; lines: Line[] } | null = null;
  /** What blessed has written of the frame that is being drawn; null between frames. */
  private frame: string | null = null;
  private heardAt = 0;
  private timer: NodeJS.Timeout | undefined;
  private flushing: NodeJS.Immediate | undefined;
  private resizing: NodeJS.Immediate | undefined;

  constructor(private readonly streams: Streams) {
    this.screen = openScreen(streams.output);
    const { program } = this.screen;
    const write = program._write.bind(program);
    program._write = (text) =>
      this.frame === null ? write(text) : (this.frame += this.slots.swap(text));
    // Dragging a window's edge sends a flood of these, and only the last is worth a frame.
    this.screen.on('resize', () => {
      clearImmediate(this.resizing);
      this.resizing = setImmediate(() => this.onResize());
    });
    streams.input.on('data', this.receive);
    this.claim();
  }

  get width(): number {
    return this.screen.lines[0]?.length ?? 0;
  }

  get height(): number {
    return this.screen.lines.length;
  }

  /** Sends what has changed, in one write. */
  show(canvas: Canvas, wideAmbiguous: boolean = false): void {
    const { program, lines } = this.screen;
    let frame: string;
    this.frame = '';
    try {
      this.drawCells(canvas, wideAmbiguous);
      this.restCursor(canvas.cursor);
    } finally {
      [frame, this.frame] = [this.frame, null];
    }
    this.shown = { canvas, lines };
    // By way of blessed's buffer, where a clearing of the screen may be waiting to go first.
    if (frame !== '') program._write(FRAME.start + frame + FRAME.end);
    program.flush();
  }

  /** Writes cells straight into blessed's buffer: ten times faster than its tags, and inert. */
  private drawCells(canvas: Canvas, wideAmbiguous: boolean): void {
    const { screen, slots } = this;
    const { width, height, chars, inks, papers, flags } = canvas;
    const before = this.shown?.lines === screen.lines ? this.shown.canvas : null;
    const draw = (): void => {
      screen.draw(0, height - 1);
      slots.clear();
    };
    screen.lines.slice(0, height).forEach((line, y) => {
      for (let x = 0, index = y * width; x < line.length; x++, index++) {
        if (before && looksSame(before, canvas, index)) continue;
        // Left to itself, blessed would show the cursor again, in its old place, after each draw.
        if (!screen.program.cursorHidden) screen.program.hideCursor();
        // A frame with more colours than there are slots goes out in several parts.
        if (slots.full) draw();
        const style = (flags[index]! & BOLD ? 1 : 0) | (flags[index]! & INVERSE ? 8 : 0);
        // In place, since thousands of new cells a frame would outlive it and burden the collector.
        const cell = line[x]!;
        cell[0] =
          (style << 18) | (slots.indexOf(inks[index]!) << 9) | slots.indexOf(papers[index]!);
        cell[1] = placed(chars[index]!, chars[index + 1] === COVERED, x, wideAmbiguous);
        // The same slot may have meant another colour in the last frame.
        screen.olines[y]![x]![0] = -1;
        line.dirty = true;
      }
    });
    draw();
  }

  private restCursor(at: Point | null): void {
    const { program } = this.screen;
    const was = program.cursorHidden ? null : this.shown?.canvas.cursor;
    if (at && (at.x !== was?.x || at.y !== was.y)) program.cup(at.y, at.x);
    if (at && program.cursorHidden) program.showCursor();
    else if (!at && !program.cursorHidden) program.hideCursor();
  }

  /** Gives the terminal back to the shell for as long as `away` takes. */
  lend(away: () => void): void {
    this.release();
    this.screen.leave();
    away();
    this.screen.enter();
    this.claim();
    this.screen.realloc();
  }

  close(): void {
    this.stopWaiting();
    clearImmediate(this.resizing);
    this.streams.input.off('data', this.receive);
    this.release();
    this.screen.destroy();
  }

  private readonly receive = (chunk: Buffer | string): void => {
    this.stopWaiting();
    const inputs = this.decoder.write(chunk, performance.now() - this.heardAt);
    const { patience } = this.decoder;
    // After a busy spell, timers run before waiting bytes are read. An immediate runs after.
    const flush = (): void => {
      this.flushing = setImmediate(() => this.onInput(this.decoder.flush()));
    };
    if (patience !== null) this.timer = setTimeout(flush, patience);
    if (inputs.length > 0) this.onInput(inputs);
    // Afterwards, since the time that a frame takes is no silence of the keyboard's.
    this.heardAt = performance.now();
  };

  private stopWaiting(): void {
    clearTimeout(this.timer);
    clearImmediate(this.flushing);
  }

  private claim(): void {
    const { input, output } = this.streams;
    input.setRawMode?.(true);
    input.resume();
    this.screen.program.flush();
    output.write(MODES_ON);
  }

  private release(): void {
    const { input, output } = this.streams;
    output.write(MODES_OFF);
    input.setRawMode?.(false);
    input.pause();
  }
}
