import fs from 'node:fs';
import path from 'node:path';
import { BadInput } from '../core/bad-input';
import { printable } from '../core/words';
import { PACKAGE_ROOT } from './folders';
import type { Save } from './save-schema';
import { readTextFile } from './text-file';

export const LARGEST_SAVE_MEGABYTES = 500;
const EXAMPLES = path.join(PACKAGE_ROOT, 'saves');
const EXAMPLE = 'example-';
const AUTOSAVE = 'auto-';

export interface SaveEntry {
  name: string;
  file: string;
  savedAt: Date;
  example: boolean;
}

export function saveName(file: string): string {
  return path.basename(file).replace(/\.json$/i, '');
}

function isExample(file: string): boolean {
  const shipped = path.dirname(path.resolve(file)) === EXAMPLES;
  return shipped && saveName(file).startsWith(EXAMPLE);
}

export function isAutosave(folder: string, file: string): boolean {
  return file === savePath(folder, saveName(file)) && saveName(file).startsWith(AUTOSAVE);
}

/** A bare name lies in the save folder; anything with a slash or `.json` is a path. */
export function savePath(folder: string, name: string): string {
  if (name.trim() === '') throw new BadInput('A save needs a name; give one such as "valley".');
  return /[/\\]|\.json$/i.test(name) ? path.resolve(name) : path.join(folder, `${name}.json`);
}

/** As `savePath`, but it also finds the examples that come with the game. */
export function existingSavePath(folder: string, name: string): string {
  const [own, shipped] = [savePath(folder, name), savePath(EXAMPLES, name)];
  return !fs.existsSync(own) && isExample(shipped) && fs.existsSync(shipped) ? shipped : own;
}

export function checkWritable(file: string): void {
  if (!isExample(file)) return;
  throw new BadInput(`${printable(saveName(file))} is an example's name; save under another.`);
}

function entriesIn(folder: string): SaveEntry[] {
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return fs.readdirSync(folder).flatMap((name) => {
    const file = path.join(folder, name);
    const stats = name.endsWith('.json') && fs.statSync(file, { throwIfNoEntry: false });
    if (!stats || !stats.isFile()) return [];
    return [{ name: saveName(file), file, savedAt: stats.mtime, example: isExample(file) }];
  });
}

/** The player's saves, newest first, and then the examples. */
export function listSaves(folder: string): SaveEntry[] {
  const own = entriesIn(folder).filter(({ example }) => !example);
  own.sort((a, b) => b.savedAt.getTime() - a.savedAt.getTime());
  return [...own, ...entriesIn(EXAMPLES).filter(({ example }) => example)];
}

/** What a save says of itself, unchecked and quick; null if it cannot be read. */
export function peek(file: string): Save['summary'] | null {
  try {
    const { summary } = JSON.parse(readTextFile(file, 'save', LARGEST_SAVE_MEGABYTES)) as Save;
    return typeof summary.mode === 'string' && typeof summary.seed === 'string' ? summary : null;
  } catch {
    return null;
  }
}

/** The newest game that is not over. A damaged one counts, so that the player hears of it. */
export function latestSave(folder: string): SaveEntry | undefined {
  return listSaves(folder).find(
    ({ file, example }) => !example && (peek(file)?.status ?? 'playing') === 'playing',
  );
}

/** A file name that no other game has, even one started in the same instant. */
export function newAutosavePath(folder: string, mode: string): string {
  const day = new Date().toISOString().slice(0, 10);
  const unique = Math.random().toString(36).slice(2, 8);
  return path.join(folder, `${AUTOSAVE}${mode}-${day}-${unique}.json`);
}
