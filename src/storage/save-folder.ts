import fs from 'node:fs';
import path from 'node:path';
import { BadInput } from '../core/bad-input';
import { errorCode } from './file-errors';
import { namesIn, unreadableFolder } from './folders';
import { hasOneUpLeft } from './migrations/format-2';
import { EXAMPLES, isExample, isSlot, saveName } from './save-names';
import { glance, headOf, summaryAtHead } from './save-summary';

export interface SaveEntry {
  name: string;
  file: string;
  savedAt: Date;
  example: boolean;
}

function entriesIn(folder: string): SaveEntry[] {
  const entries: SaveEntry[] = [];
  for (const name of namesIn(folder, 'save')) {
    if (!name.endsWith('.json')) continue;
    const file = path.join(folder, name);
    try {
      const stats = fs.statSync(file);
      if (!stats.isFile()) continue;
      entries.push({ name: saveName(name), file, savedAt: stats.mtime, example: isExample(file) });
    } catch (error) {
      // A link that leads nowhere hides no other save.
      if (errorCode(error) !== 'ENOENT' && errorCode(error) !== 'ELOOP') {
        throw unreadableFolder(folder, 'save', error);
      }
    }
  }
  return entries;
}

function ownSaves(folder: string): SaveEntry[] {
  return entriesIn(folder)
    .filter(({ example }) => !example)
    .sort((a, b) => b.savedAt.getTime() - a.savedAt.getTime());
}

/** The player's saves, newest first, and then the examples. */
export function listSaves(folder: string): SaveEntry[] {
  return [...ownSaves(folder), ...entriesIn(EXAMPLES).filter(({ example }) => example)];
}

/** Tells a save that cannot be read from a mod or a report that happens to lie beside the saves. */
function wasASave(folder: string, file: string): boolean {
  if (isSlot(folder, file)) return true;
  try {
    return /"summary"\s*:/.test(headOf(file)) || glance(`${file}.bak`) !== null;
  } catch {
    return true;
  }
}

/** The newest game that can go on. A damaged one counts, so that the player hears of it. */
export function latestSave(folder: string): SaveEntry | undefined {
  return ownSaves(folder).find(({ file }) => {
    const summary = glance(file);
    if (!summary) return wasASave(folder, file);
    return summary.status === 'lost' ? hasOneUpLeft(file, summary) : summary.status !== 'won';
  });
}

/** The autosaves whose endings are still to be recorded, oldest first. */
export function unrecordedSaves(folder: string): string[] {
  try {
    return ownSaves(folder)
      .map(({ file }) => file)
      .filter((file) => isSlot(folder, file) && summaryAtHead(file)?.unrecorded)
      .reverse();
  } catch (error) {
    // Whoever needs the folder names its fault.
    if (error instanceof BadInput) return [];
    throw error;
  }
}
