// All that touches blessed, with the cures for its known faults.
import { PassThrough, type Readable, type Writable } from 'node:stream';
import type * as Blessed from 'blessed';
import type { Canvas } from '../canvas';
import { COVERED, isSimple } from '../cells';
import { InputDecoder, type Input } from './input';

export interface Streams {
  input: Readable & { setRawMode?(raw: boolean): unknown };
  output: Writable & { columns?: number; rows?: number };
}

type Line = [attributes: number, char: string][] & { dirty: boolean };

/** What blessed's published types leave out. */
type Screen = Blessed.Widgets.Screen & {
  lines: Line[];
  tput: { brokenACS: boolean };
  draw(first: number, last: number): void;
  enter(): void;
  leave(): void;
};

/** Clicks, reported in full; pastes, marked as such; and the numpad as digits or arrows. */
const MODES_ON = '\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b>';
const MODES_OFF = '\x1b[?2004l\x1b[?1006l\x1b[?1000l';
const HANDLED_ELSEWHERE = ['uncaughtException', 'SIGTERM', 'SIGINT', 'SIGQUIT'] as const;

function openScreen(output: Streams['output']): Screen {
  // Only these two parts: its widgets take longer to load than all of the title screen.
  const Tput = require('blessed/lib/tput') as {
    prototype: { readTerminfo(file?: string): unknown; bundled?: true };
  };
  const makeScreen = require('blessed/lib/widgets/screen') as typeof Blessed.screen;
  // It misreads the terminfo of modern terminals, all of which speak xterm's.
  const { prototype } = Tput;
  if (!prototype.bundled) {
    const read = prototype.readTerminfo;
    prototype.bundled = true;
    prototype.readTerminfo = function () {
      return read.call(this, require.resolve('blessed/usr/xterm-256color'));
    };
  }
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
function placed(char: string, wide: boolean, x: number): string {
  if (isSimple(char)) return char;
  if (char === COVERED) return '\x1b[C';
  return `${wide ? '  ' : ' '}\x1b[${x + 1}G${char}\x1b[${x + 2}G`;
}

export class Terminal {
  /** Gets all the inputs that arrived together. */
  onInput: (inputs: Input[]) => void = () => {};
  onResize: () => void = () => {};

  private readonly screen: Screen;
  private readonly decoder = new InputDecoder();
  private timer: NodeJS.Timeout | undefined;
  private flushing: NodeJS.Immediate | undefined;
  private resizing: NodeJS.Immediate | undefined;

  constructor(private readonly streams: Streams) {
    this.screen = openScreen(streams.output);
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

  /** Writes cells straight into blessed's buffer: ten times faster than its tags, and inert. */
  show({ width, height, chars, attributes }: Canvas): void {
    this.screen.lines.slice(0, height).forEach((line, y) => {
      for (let x = 0, index = y * width; x < line.length; x++, index++) {
        const cell = line[x]!;
        if (cell[0] === attributes[index] && cell[1] === chars[index]) continue;
        cell[0] = attributes[index]!;
        cell[1] = placed(chars[index]!, chars[index + 1] === COVERED, x);
        line.dirty = true;
      }
    });
    this.screen.draw(0, height - 1);
    this.screen.program.flush();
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
    const inputs = this.decoder.write(chunk);
    const { patience } = this.decoder;
    // After a busy spell, timers run before waiting bytes are read. An immediate runs after.
    const flush = (): void => {
      this.flushing = setImmediate(() => this.onInput(this.decoder.flush()));
    };
    if (patience !== null) this.timer = setTimeout(flush, patience);
    if (inputs.length > 0) this.onInput(inputs);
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
