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

function parseLine(line: string): { number: unknown; happened: Outcome } | null {
  try {
    const data = JSON.parse(line) as { n?: unknown };
    return { number: data.n, happened: outcome.parse(data) };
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

/** Only the end may be unreadable: a bad line before a good one is damage, and is never skipped. */
export function readVolume(folder: string, volume: number): Volume {
  const file = volumeFile(folder, volume);
  if (!fs.existsSync(file)) throw damageIn(file)('is missing');
  const bytes = fs.readFileSync(file);
  const outcomes: Outcome[] = [];
  let length = 0;
  for (let start = 0, end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
    const line = parseLine(bytes.toString('utf8', start, end));
    if (!line) continue;
    if (start > length || line.number !== volume * VOLUME_SIZE + outcomes.length + 1) {
      throw damageIn(file)(`is damaged at line ${outcomes.length + 1}`);
    }
    outcomes.push(line.happened);
    length = end + 1;
  }
  return { outcomes, length, torn: bytes.subarray(length) };
}

export function readFullVolume(folder: string, volume: number): Outcome[] {
  const { outcomes } = readVolume(folder, volume);
  if (outcomes.length === VOLUME_SIZE) return outcomes;
  throw damageIn(volumeFile(folder, volume))(`is cut short at line ${outcomes.length + 1}`);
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
