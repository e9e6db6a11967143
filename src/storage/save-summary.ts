// What a save says of itself, unchecked, for lists.
import fs from 'node:fs';
import type { Save } from './save-schema';
import { readTextFile } from './text-file';

export const LARGEST_SAVE_MEGABYTES = 500;

type Summary = Save['summary'];

/** Large enough for a summary with the longest seed. */
const head = Buffer.alloc(2048);
const OPENING = /^\s*\{\s*"format":\s*\d+,\s*"rules":\s*\d+,\s*"summary":/;
/** In lines, or in one, as a stream and older versions have it. */
const AS_WRITTEN =
  /^\{\n?"format": ?\d+,\n?"rules": ?\d+,\n?"summary": ?(\{.*?\}),(?:\n|"content":)/s;

/** The first bytes of a file, as text. */
export function headOf(file: string): string {
  const descriptor = fs.openSync(file, 'r');
  try {
    return head.toString('utf8', 0, fs.readSync(descriptor, head));
  } finally {
    fs.closeSync(descriptor);
  }
}

export type Peeked = Summary & { rules: number };

function orNull<S extends Summary>(read: () => S): S | null {
  try {
    const summary = read();
    return typeof summary.mode === 'string' && typeof summary.seed === 'string' ? summary : null;
  } catch {
    return null;
  }
}

/** Reads the whole file; null if any of it cannot be read. */
export function peek(file: string): Peeked | null {
  return orNull(() => {
    const { rules, summary } = JSON.parse(
      readTextFile(file, 'save', LARGEST_SAVE_MEGABYTES),
    ) as Save;
    return { rules, ...summary };
  });
}

/** Only of a save that is laid out as it was written; null for any other file. */
export function summaryAtHead(file: string): Summary | null {
  return orNull(() => JSON.parse(AS_WRITTEN.exec(headOf(file))![1]!) as Summary);
}

/** As `peek`, but of a save that is laid out as it was written it reads only the head. */
export function glance(file: string): Summary | null {
  return summaryAtHead(file) ?? peek(file);
}

/** Even one that is cut short, or that an editor has laid out afresh. */
export function looksLikeSave(file: string): boolean {
  const start = headOf(file);
  return OPENING.test(start) || (/^\W*\{/.test(start) && peek(file) !== null);
}
