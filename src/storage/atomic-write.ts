import fs from 'node:fs';
import path from 'node:path';
import { BadInput } from '../core/bad-input';
import { printable } from '../core/words';
import { errorCode, explainFileError } from './file-errors';
import { remove, rename } from './held-files';
import { discard, discardAbandoned, temporariesOf } from './temporaries';

/** Gives the file a second name without copying it, and without a moment in which it has none. */
function keepAs(file: string, backup: string, temporary: string): void {
  try {
    fs.linkSync(file, temporary);
  } catch {
    // Some file systems have no links.
    fs.copyFileSync(file, temporary);
  }
  rename(temporary, backup);
}

function cannotWrite(file: string, what: string, error: unknown): BadInput {
  return new BadInput(`Cannot write the ${what} ${printable(file)}: ${explainFileError(error)}.`);
}

/** Where a path's links lead, even if nothing is there yet. */
function followed(file: string): string {
  try {
    return fs.realpathSync(file);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    if (!fs.lstatSync(file, { throwIfNoEntry: false })) return file;
    return followed(path.resolve(fs.realpathSync(path.dirname(file)), fs.readlinkSync(file)));
  }
}

function replace(file: string, text: string, backup?: string): void {
  const [fresh, old] = temporariesOf(file, backup);
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    discardAbandoned(file);
    fs.writeFileSync(fresh, text, { flush: true });
    if (backup && fs.existsSync(file) && fs.statSync(file).size > 0) keepAs(file, backup, old);
    rename(fresh, file);
  } finally {
    [fresh, old].forEach(discard);
  }
}

/**
 * After any failure or crash, the file holds either all of the old text or all of the new.
 * The old text, if there is any, is kept in `backup`.
 */
export function writeAtomically(file: string, text: string, what: string, backup?: string): void {
  try {
    // A rename would put a file in the place of a link, a pipe or a device.
    if (!fs.existsSync(file) || fs.statSync(file).isFile()) replace(followed(file), text, backup);
    else fs.writeFileSync(file, text);
  } catch (error) {
    throw cannotWrite(file, what, error);
  }
}

export function removeFile(file: string, what: string): void {
  try {
    remove(file);
  } catch (error) {
    throw new BadInput(`Cannot remove the ${what} ${printable(file)}: ${explainFileError(error)}.`);
  }
}

/** Fails now where `writeAtomically` is sure to fail later, and makes nothing. */
export function checkPlace(file: string, what: string): void {
  try {
    const found = fs.statSync(file, { throwIfNoEntry: false });
    if (found?.isDirectory()) throw Object.assign(new Error(file), { code: 'EISDIR' });
    if (found && !found.isFile()) return;
    let folder = path.dirname(followed(file));
    while (!fs.existsSync(folder) && folder !== path.dirname(folder)) folder = path.dirname(folder);
    // Windows takes a path that leads through a file for one that is merely missing.
    if (fs.statSync(folder).isFile()) throw Object.assign(new Error(file), { code: 'ENOTDIR' });
    fs.accessSync(`${folder}${path.sep}`, fs.constants.W_OK);
  } catch (error) {
    throw cannotWrite(file, what, error);
  }
}
