import fs from 'node:fs';
import path from 'node:path';
import { BadInput } from '../core/bad-input';
import { printable } from '../core/words';
import { explainFileError } from './file-errors';

/** After any failure or crash, the file holds either all of the old text or all of the new. */
export function writeAtomically(file: string, text: string, what: string): void {
  const temporary = `${file}.${process.pid}.tmp`;
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(temporary, text, { flush: true });
    fs.renameSync(temporary, file);
  } catch (error) {
    if (fs.existsSync(temporary)) fs.rmSync(temporary);
    throw new BadInput(`Cannot write the ${what} ${printable(file)}: ${explainFileError(error)}.`);
  }
}
