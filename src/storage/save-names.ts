// From what a person calls a save to its file, and back.
import fs from 'node:fs';
import path from 'node:path';
import { BadInput } from '../core/bad-input';
import { printable, quoted } from '../core/words';
import { PACKAGE_ROOT } from './folders';
import { expandHome, locate } from './home-paths';
import { asTyped, portable } from './portable-names';
import { randomVillage } from './villages';
import { STDIN } from './text-file';

export const EXAMPLES = path.join(PACKAGE_ROOT, 'saves');
const EXAMPLE = 'example-';
/** Slots once ended in six random letters. */
const SLOT = /^auto-[a-z]+-\d{4}-\d\d-\d\d-([a-z\d]{6}|[a-z\d-]+-of-[a-z]+)$/;
const LONGEST_HERO = 24;
const TRIES = 20;

export function saveName(file: string): string {
  return asTyped(path.basename(file).replace(/\.json$/i, ''));
}

/** A file that bears the name just as it is typed keeps it. A new one gets a portable spelling. */
function fileCalled(folder: string, name: string): string {
  const spelt = path.join(folder, `${portable(name)}.json`);
  const typed = path.join(folder, `${name}.json`);
  return fs.existsSync(typed) && !fs.existsSync(spelt) ? typed : spelt;
}

/** How to tell the player where a save went: by name only if that name would find it. */
export function saveLabel(folder: string, file: string): string {
  return file === fileCalled(folder, saveName(file)) ? saveName(file) : file;
}

export function isExample(file: string): boolean {
  return saveName(file).startsWith(EXAMPLE) && path.dirname(path.resolve(file)) === EXAMPLES;
}

export function checkWritable(file: string): void {
  if (!isExample(file)) return;
  throw new BadInput(`${printable(saveName(file))} is an example's name; save under another.`);
}

/** Whether `newAutosavePath` could have made it. */
export function isSlot(folder: string, file: string): boolean {
  return SLOT.test(saveLabel(folder, file));
}

/** "auto-saga-2026-12-25-wizard-of-ashford". Its village is drawn afresh until no save, and nothing that `isTaken` knows of, has the name. */
export function newAutosavePath(
  folder: string,
  mode: string,
  hero: string | null,
  isTaken: (name: string) => boolean,
): string {
  const day = new Date().toISOString().slice(0, 10);
  const who =
    hero
      ?.toLowerCase()
      .replace(/[^a-z\d]+/g, '-')
      .slice(0, LONGEST_HERO) || 'human';
  for (let tries = 0; ; tries++) {
    // Longer names are more, so that even a day of thousands of games finds one.
    const village = Array.from({ length: 1 + Math.floor(tries / TRIES) }, randomVillage).join('');
    const name = `auto-${mode}-${day}-${who}-of-${village}`;
    const file = path.join(folder, `${name}.json`);
    if (!fs.existsSync(file) && !isTaken(name)) return file;
  }
}

/** A bare name lies in the save folder; anything with a slash or `.json` is a path. */
export function savePath(folder: string, name: string): string {
  if (name.trim() === '') throw new BadInput('A save needs a name; give one such as "valley".');
  if (name.endsWith('/') || name.endsWith(path.sep)) {
    throw new BadInput(`${quoted(name)} is a folder; add a name for the save.`);
  }
  if (/[/\\]|\.json$/i.test(name)) return path.resolve(expandHome(name));
  return fileCalled(folder, name);
}

/** Whether a name with a slash was meant as a path, and not as in "25/12" or "either/or". */
function readsAsPath(name: string): boolean {
  if (path.isAbsolute(name) || /^(~|\.\.?)[/\\]|\.json$/i.test(name)) return true;
  return path.dirname(name) !== '.' && fs.existsSync(path.dirname(name));
}

/** As `savePath`, for a name typed in the game, where nobody has a working directory in mind. */
export function typedSavePath(folder: string, name: string): string {
  return savePath(folder, readsAsPath(name) ? name : name.replace(/[/\\]/g, '-'));
}

/** As `savePath`, but it also knows standard input and the examples that come with the game. */
export function existingSavePath(folder: string, name: string): string {
  if (name === STDIN) return STDIN;
  if (name.startsWith('~/')) return path.resolve(locate(name));
  const [own, shipped] = [savePath(folder, name), savePath(EXAMPLES, name)];
  return !fs.existsSync(own) && isExample(shipped) && fs.existsSync(shipped) ? shipped : own;
}
