import fs from 'node:fs';
import path from 'node:path';
import { BadInput } from '../core/bad-input';
import { printable } from '../core/words';
import { explainFileError } from './file-errors';

/** Gives the file a second name without copying it, and without a moment in which it has none. */
function keepAs(file: string, backup: string, temporary: string): void {
  try {
    fs.linkSync(file, temporary);
  } catch {
    // Some file systems have no links.
    fs.copyFileSync(file, temporary);
  }
  fs.renameSync(temporary, backup);
}

/**
 * After any failure or crash, the file holds either all of the old text or all of the new.
 * The old text, if there is any, is kept in `backup`.
 */
export function writeAtomically(file: string, text: string, what: string, backup?: string): void {
  const [fresh, old] = [`${file}.${process.pid}.tmp`, `${file}.${process.pid}.old.tmp`];
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(fresh, text, { flush: true });
    if (backup && fs.existsSync(file)) keepAs(file, backup, old);
    fs.renameSync(fresh, file);
  } catch (error) {
    throw new BadInput(`Cannot write the ${what} ${printable(file)}: ${explainFileError(error)}.`);
  } finally {
    for (const temporary of [fresh, old]) if (fs.existsSync(temporary)) fs.rmSync(temporary);
  }
}
