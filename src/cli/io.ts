import fs from 'node:fs';
import { errorCode } from '../storage/file-errors';
import { pause } from '../storage/pause';

/** The program's link to its shell, so that tests can stand in for one. */
export interface Io {
  out(text: string): void;
  err(text: string): void;
  env: Readonly<Record<string, string | undefined>>;
  /** Whether each stream is a terminal. */
  terminal: { in: boolean; out: boolean; err: boolean };
}

export const EXIT = { done: 0, checkFailed: 1, badInput: 2, crashed: 70 } as const;

/** Writes before it returns, so that a long batch notices at once when its reader has gone. */
function writeNow(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) {
    try {
      written += fs.writeSync(descriptor, bytes, written);
    } catch (error) {
      if (errorCode(error) === 'EPIPE') process.exit(EXIT.done);
      if (errorCode(error) !== 'EAGAIN') throw error;
      pause();
    }
  }
}

export function processIo(): Io {
  const { isatty } = require('node:tty') as typeof import('node:tty');
  return {
    out: (text) => (isatty(1) ? void process.stdout.write(text) : writeNow(1, text)),
    err: (text) => (isatty(2) ? void process.stderr.write(text) : writeNow(2, text)),
    env: process.env,
    terminal: { in: isatty(0), out: isatty(1), err: isatty(2) },
  };
}

/** What every command is handed: where to write, and the status to exit with. */
export interface Shell {
  io: Io;
  status: number;
}
