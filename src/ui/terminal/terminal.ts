// All that touches blessed, with the cures for its known faults.
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import type * as Blessed from 'blessed';
import type { Canvas } from '../canvas';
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
/** How long the rest of an escape sequence, or of a paste, may take to arrive. */
const ESCAPE_MS = 25;
const PASTE_MS = 1000;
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
    fullUnicode: true,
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

export class Terminal {
  /** Gets all the inputs that arrived together. */
  onInput: (inputs: Input[]) => void = () => {};
  onResize: () => void = () => {};

  private readonly screen: Screen;
  private readonly decoder = new InputDecoder();
  private readonly utf8 = new StringDecoder('utf8');
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly streams: Streams) {
    this.screen = openScreen(streams.output);
    this.screen.on('resize', () => this.onResize());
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
        cell[1] = chars[index]!;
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
    clearTimeout(this.timer);
    this.streams.input.off('data', this.receive);
    this.release();
    this.screen.destroy();
  }

  private readonly receive = (chunk: Buffer | string): void => {
    clearTimeout(this.timer);
    const inputs = this.decoder.write(typeof chunk === 'string' ? chunk : this.utf8.write(chunk));
    if (this.decoder.waiting) {
      const wait = this.decoder.pasting ? PASTE_MS : ESCAPE_MS;
      this.timer = setTimeout(() => this.onInput(this.decoder.flush()), wait);
    }
    if (inputs.length > 0) this.onInput(inputs);
  };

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
