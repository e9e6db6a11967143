// What a bot file prints must not land in a report, or across the screen.
import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { printable } from '../../core/words';
import type { Say } from './custom-bot';

/** A bot that prints in an endless loop would fill the memory before its time ran out. */
const MOST_CHARACTERS = 100_000;

// eslint-disable-next-line no-control-regex
const COLOURS = /\x1b\[[\d;]*m/g;

/** What has been printed during the call that is under way; null between calls. */
let held: string | null = null;

function hold(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
  if (held !== null && held.length <= MOST_CHARACTERS) held += Buffer.from(chunk).toString();
  const done = rest.at(-1);
  if (typeof done === 'function') process.nextTick(done);
  return true;
}

function linesOf(text: string): string[] {
  if (text === '') return [];
  const lines = text
    .slice(0, MOST_CHARACTERS)
    .replace(COLOURS, '')
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line) => printable(line.replaceAll('\t', '  ')));
  return text.length > MOST_CHARACTERS ? [...lines, '(The rest is left out.)'] : lines;
}

/** For good, since a bot may print from a timer or at exit. The game itself has no use for the console. */
export function divertConsole(say: Say): void {
  const sink = new Writable();
  // Not `_write`: a stream that was stopped in the middle of one would wait for its end for ever.
  sink.write = (text: string): boolean => {
    if (held !== null) return hold(text);
    linesOf(text).forEach((line) => say(line));
    return true;
  };
  globalThis.console = new Console({ stdout: sink, ignoreErrors: false });
}

/** Holds back all that is written until the returned function is called, which passes it on. */
export function overhear(say: Say): () => void {
  const { stdout, stderr } = process;
  const usual = [stdout.write, stderr.write] as const;
  stdout.write = stderr.write = hold;
  held = '';
  return () => {
    const lines = linesOf(held ?? '');
    [stdout.write, stderr.write] = usual;
    held = null;
    lines.forEach((line) => say(line));
  };
}
