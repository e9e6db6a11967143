// The one reader of files that people type or edit.
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { BadInput } from '../core/bad-input';
import { printable } from '../core/words';
import { errorCode, explainFileError } from './file-errors';
import { pause } from './pause';
import { warn } from './warnings';

export const STDIN = '-';
const MEGABYTE = 1 << 20;
const TYPED_FILE_MEGABYTES = 16;

/** Stops at the limit, so that an endless pipe or device is refused and not read for ever. */
function readAtMost(descriptor: number, limit: number): Buffer | null {
  if (fs.fstatSync(descriptor).size > limit) return null;
  const chunks: Buffer[] = [];
  const scratch = Buffer.allocUnsafe(MEGABYTE);
  for (let total = 0; total <= limit;) {
    try {
      const length = fs.readSync(descriptor, scratch);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(scratch.subarray(0, length)));
      total += length;
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') throw error;
      pause();
    }
  }
  return null;
}

function readBytes(file: string, limit: number): Buffer | null {
  if (file === STDIN) return readAtMost(0, limit);
  const descriptor = fs.openSync(file, 'r');
  try {
    return readAtMost(descriptor, limit);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Honours a byte order mark, such as PowerShell's UTF-16 has. Loaded only for what is not UTF-8. */
function decodeOther(bytes: Buffer): string {
  const { decode } = require('whatwg-encoding') as typeof import('whatwg-encoding');
  return decode(bytes, 'UTF-8');
}

/**
 * The text of a file, without a byte order mark and with plain line ends.
 * `what` names its purpose in errors: "script", "map".
 */
export function readTextFile(
  file: string,
  what: string,
  megabytes: number = TYPED_FILE_MEGABYTES,
  notText?: (problem: string) => BadInput,
): string {
  const fault = (problem: string): BadInput =>
    new BadInput(`Cannot read the ${what} ${printable(file)}: ${problem}.`);
  let bytes: Buffer | null;
  try {
    bytes = readBytes(file, megabytes * MEGABYTE);
  } catch (error) {
    throw fault(explainFileError(error));
  }
  if (!bytes) throw fault(`it is larger than the limit of ${megabytes} MB; check the name`);
  const sound = isUtf8(bytes);
  const decoded = sound ? new TextDecoder().decode(bytes) : decodeOther(bytes);
  if (decoded.includes('\0'))
    throw notText?.('is not text') ?? fault('it is not plain text; save it as UTF-8');
  const text = decoded.replace(/\r\n?/g, '\n');
  const lost = sound ? -1 : text.indexOf('\uFFFD');
  if (lost >= 0) {
    const line = text.slice(0, lost).split('\n').length;
    warn(
      `the ${what} ${file} is not UTF-8 at line ${line}, so some characters are misread; save it as UTF-8.`,
    );
  }
  return text;
}
