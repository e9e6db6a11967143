// The journal's files. Each holds a fixed number of outcomes, a line each, so that the number of
// an event says where it is and no index is needed.
import fs from 'node:fs';
import path from 'node:path';
import { outcome, type Outcome } from '../../rules/arena/schema';
import { faultIn, type Fault } from '../../storage/json-file';

export const VOLUME_SIZE = 10_000;
const NEWLINE = 0x0a;

export function volumeFile(folder: string, volume: number): string {
  return path.join(folder, `events-${String(volume).padStart(6, '0')}.jsonl`);
}

/** The number of the newest volume, or -1. */
export function lastVolume(folder: string): number {
  return fs
    .readdirSync(folder)
    .map((name) => Number(/^events-(\d+)\.jsonl$/.exec(name)?.[1] ?? -1))
    .reduce((last, volume) => Math.max(last, volume), -1);
}

export function damageIn(file: string): Fault {
  return faultIn('arena file', file, 'restore it from a copy, or set the match aside with --new');
}

export function lineOf(number: number, happened: Outcome): string {
  return `{"n":${number},${JSON.stringify(happened).slice(1)}\n`;
}

/** Null unless the line is whole, well formed and has the number that belongs in its place. */
function parseLine(
  bytes: Buffer,
  marks: readonly number[],
  volume: number,
  line: number,
): Outcome | null {
  if (line + 1 >= marks.length) return null;
  try {
    const data = JSON.parse(bytes.toString('utf8', marks[line], marks[line + 1])) as {
      n?: unknown;
    };
    return data.n === volume * VOLUME_SIZE + line + 1 ? outcome.parse(data) : null;
  } catch {
    return null;
  }
}

export interface Volume {
  outcomes: Outcome[];
  /** The bytes that they take up. */
  length: number;
  /** Whatever follows them, which a crash in the middle of a write leaves behind. */
  torn: Buffer;
}

/** A volume's bytes, and where each of its whole lines starts and the last one ends. */
function openVolume(folder: string, volume: number): { bytes: Buffer; marks: number[] } {
  const file = volumeFile(folder, volume);
  if (!fs.existsSync(file)) throw damageIn(file)('is missing');
  const bytes = fs.readFileSync(file);
  const marks = [0];
  for (let at = 0; (at = bytes.indexOf(NEWLINE, at) + 1) > 0;) marks.push(at);
  return { bytes, marks };
}

function damageAt(folder: string, volume: number, line: number): Error {
  return damageIn(volumeFile(folder, volume))(`is damaged at line ${line + 1}`);
}

/** Lines `from` up to `to` of a volume that is full. It parses no others, so a page is cheap. */
export function readLines(
  folder: string,
  volume: number,
  from: number = 0,
  to: number = VOLUME_SIZE,
): Outcome[] {
  const { bytes, marks } = openVolume(folder, volume);
  const outcomes: Outcome[] = [];
  for (let line = from; line < to; line++) {
    const happened = parseLine(bytes, marks, volume, line);
    if (!happened) throw damageAt(folder, volume, line);
    outcomes.push(happened);
  }
  return outcomes;
}

/** Only the last line may be unreadable: a bad one before it is damage, and is never skipped. */
export function readLastVolume(folder: string, volume: number): Volume {
  const { bytes, marks } = openVolume(folder, volume);
  const outcomes: Outcome[] = [];
  for (let happened; (happened = parseLine(bytes, marks, volume, outcomes.length));)
    outcomes.push(happened);
  if (outcomes.length < marks.length - 2) throw damageAt(folder, volume, outcomes.length);
  const length = marks[outcomes.length]!;
  return { outcomes, length, torn: bytes.subarray(length) };
}

/** Makes the names in a folder durable. Windows has no such call, and needs none. */
export function syncFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const descriptor = fs.openSync(folder, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
