// A match's join code has a file of its own: a host may change it, and match.json is never rewritten.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { removeFile, writeAtomically } from '../../storage/atomic-write';
import { checkShape, parseJson } from '../../storage/json-file';
import { readTextFile } from '../../storage/text-file';
import { damageIn } from './volumes';

const WHAT = 'arena file';
const stored = z.strictObject({ sha256: z.string().regex(/^[\da-f]{64}$/) });

const fileIn = (folder: string): string => path.join(folder, 'join-code.json');

/** Undefined if anybody may register. */
export function readJoinHash(folder: string): string | undefined {
  const file = fileIn(folder);
  if (!fs.existsSync(file)) return undefined;
  const fault = damageIn(file);
  return checkShape(stored, parseJson(readTextFile(file, WHAT), fault), fault).sha256;
}

export function keepJoinHash(folder: string, sha256: string | undefined): void {
  if (sha256 === undefined) removeFile(fileIn(folder), WHAT);
  else writeAtomically(fileIn(folder), `${JSON.stringify({ sha256 })}\n`, WHAT);
}
