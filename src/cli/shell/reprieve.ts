import readline from 'node:readline';
import { isatty } from 'node:tty';
import { ENDINGS, statusAfter, type Ending } from '../../ui/terminal/signals';
import { OutputLost, type Shell } from './io';

/** The longest that work goes on without listening for a signal. */
const LISTEN_EVERY_MS = 20;

/** Puts off the end of the process, by a signal or by lost output, until a game has been saved. */
export class Reprieve {
  private signal: Ending | null = null;
  private lost: OutputLost | null = null;
  private unsent = '';
  private sending = false;
  private listenAt = 0;
  private reader: readline.Interface | undefined;
  private lines: AsyncIterator<string> | undefined;
  /** Ends whichever wait is under way. */
  private wake: () => void = () => {};

  /** With nothing to save, `holdsSignals` is false and a signal ends the process at once. */
  constructor(
    private readonly shell: Shell,
    private readonly holdsSignals: boolean = true,
  ) {
    if (holdsSignals) for (const signal of ENDINGS) process.on(signal, this.hear);
  }

  /** Whether the work should stop, for either reason. */
  get over(): boolean {
    return this.signal !== null || this.lost !== null;
  }

  /** Never fails and never waits, so it is safe in the middle of a step. */
  readonly out = (text: string): void => {
    if (!this.lost) this.unsent += text;
  };

  /** As `out`, but also after a signal, unless the reader has stalled. It is for the save itself. */
  readonly lastWords = (text: string): void => {
    if (!this.signal) this.out(text);
    else if (!this.lost && !this.sending) this.shell.io.out(text);
  };

  /** Takes the steps of some work. Returns its result, or undefined if it was broken off. */
  async work<T>(
    steps: Iterator<void, T>,
    { needsReader }: { needsReader: boolean },
  ): Promise<T | undefined> {
    while (needsReader ? !this.over : !this.signal) {
      const step = steps.next();
      if (step.done) return step.value;
      if (performance.now() >= this.listenAt) await this.flush();
    }
    return undefined;
  }

  /** The next line of standard input; null at its end, or once the work should stop. */
  async readLine(): Promise<string | null> {
    await this.flush();
    if (this.over) return null;
    // The terminal's own line editing is the one that screen readers know.
    this.reader ??= readline.createInterface({
      input: process.stdin,
      terminal: false,
      crlfDelay: Infinity,
    });
    this.lines ??= this.reader[Symbol.asyncIterator]();
    // A closed window shows as the end of input, or as a failed read, before its signal comes.
    const hungUp = (): boolean => this.shell.io.terminal.in && !isatty(0);
    try {
      const line = await this.unlessSignalled(this.lines.next());
      if (line && !line.done) return line.value;
    } catch (error) {
      if (!hungUp()) throw error;
    }
    if (hungUp()) this.hear('SIGHUP');
    return null;
  }

  /** Sends what has been written, and gives any signal its chance to be heard. */
  async flush(): Promise<void> {
    const text = this.unsent;
    this.unsent = '';
    if (text !== '' && !this.signal) await this.unlessSignalled(this.send(text));
    if (performance.now() < this.listenAt) return;
    await new Promise(setImmediate);
    this.listenAt = performance.now() + LISTEN_EVERY_MS;
  }

  /** Lets go of standard input, which would keep the process alive. */
  stopReading(): void {
    this.reader?.close();
    if (this.reader) process.stdin.destroy();
  }

  /**
   * Once the game is saved, lets happen what was put off. A shell stops a loop of commands only for
   * one that dies `by-signal`; a game that a person plays exits `with-status`, as on the screen.
   */
  async end(manner: 'by-signal' | 'with-status'): Promise<void> {
    await this.flush();
    for (const signal of ENDINGS) process.off(signal, this.hear);
    if (this.signal) {
      this.shell.status = statusAfter(this.signal);
      // Windows cannot send these signals: Node throws, or ends the process with status 1.
      const canSend = process.platform !== 'win32';
      // Node cannot exit while a write waits for its reader.
      if (this.sending) process.kill(process.pid, canSend ? this.signal : 'SIGKILL');
      else if (manner === 'by-signal' && canSend) process.kill(process.pid, this.signal);
      // A closed window can send its signal twice.
      else process.on(this.signal, () => {});
    } else if (this.lost) {
      throw this.lost;
    }
  }

  private readonly hear = (signal: Ending): void => {
    this.signal ??= signal;
    this.wake();
  };

  private unlessSignalled<T>(wait: Promise<T>): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      this.wake = () => resolve(undefined);
      wait.then(resolve, reject);
    });
  }

  private async send(text: string): Promise<void> {
    const { io } = this.shell;
    this.sending = true;
    try {
      if (this.holdsSignals && io.send) await io.send(text);
      else io.out(text);
    } catch (error) {
      if (!(error instanceof OutputLost)) throw error;
      this.lost = error;
    } finally {
      this.sending = false;
    }
  }
}
