import fs from 'node:fs';
import { errorCode, explainFileError } from '../../storage/file-errors';
import { pause } from '../../storage/pause';

/** The program's link to its shell, so that tests can stand in for one. */
export interface Io {
  /** Throws OutputLost. */
  out(text: string): void;
  /** As `out`, but a signal can be heard while it waits for a reader that has stalled. */
  send?(text: string): Promise<void>;
  /** Never fails: there would be nowhere to say so. */
  err(text: string): void;
  env: Readonly<Record<string, string | undefined>>;
  /** Whether each stream is a terminal. */
  terminal: { in: boolean; out: boolean; err: boolean };
}

export const EXIT = { done: 0, checkFailed: 1, badInput: 2, crashed: 70 } as const;

/** Standard output takes no more. It is no BadInput, since whoever catches one of those goes on. */
export class OutputLost extends Error {
  /** A reader that leaves early, as `head` does, is nobody's fault. */
  readonly readerLeft: boolean;

  constructor(cause: unknown, terminal: boolean) {
    super(`Cannot write to standard output: ${explainFileError(cause)}.`);
    this.readerLeft = terminal || ['EPIPE', 'ECONNRESET'].includes(errorCode(cause) ?? '');
  }
}

/** Writes before it returns, so that a long batch notices at once when its reader has gone. */
function writeNow(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) {
    try {
      written += fs.writeSync(descriptor, bytes, written);
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') throw error;
      pause();
    }
  }
}

async function sendOut(text: string): Promise<void> {
  for (let bytes = Buffer.from(text); bytes.length > 0;) {
    const written = await new Promise<number>((resolve, reject) =>
      fs.write(1, bytes, (error, count) => {
        if (!error) resolve(count);
        else if (errorCode(error) === 'EAGAIN') setTimeout(resolve, 2, 0);
        else reject(new OutputLost(error, false));
      }),
    );
    bytes = bytes.subarray(written);
  }
}

export function processIo(): Io {
  const { isatty } = require('node:tty') as typeof import('node:tty');
  const wasTerminal = [0, 1, 2].map((descriptor) => isatty(descriptor));
  const write = (descriptor: 1 | 2, text: string): void => {
    if (!isatty(descriptor)) return writeNow(descriptor, text);
    const stream = descriptor === 1 ? process.stdout : process.stderr;
    // If the window closes in the middle of this write, the next one finds out.
    if (stream.listenerCount('error') === 0) stream.on('error', () => {});
    stream.write(text);
  };
  // As it exits Node restores each terminal, and aborts if one has gone. It skips a closed stream.
  process.on('exit', () =>
    wasTerminal.forEach((was, descriptor) => {
      if (was && !isatty(descriptor)) fs.closeSync(descriptor);
    }),
  );
  return {
    out(text) {
      try {
        write(1, text);
      } catch (error) {
        throw new OutputLost(error, wasTerminal[1]!);
      }
    },
    send: wasTerminal[1] ? undefined : sendOut,
    err(text) {
      try {
        write(2, text);
      } catch {
        // The work goes on, and the exit status still tells how it went.
      }
    },
    env: process.env,
    terminal: { in: wasTerminal[0]!, out: wasTerminal[1]!, err: wasTerminal[2]! },
  };
}

/** What every command is handed: where to write, and the status to exit with. */
export interface Shell {
  io: Io;
  status: number;
}
