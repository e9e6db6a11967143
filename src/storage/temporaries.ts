// The files that stand beside another while it is being replaced.
import fs from 'node:fs';
import path from 'node:path';
import { errorCode } from './file-errors';
import { remove } from './held-files';

const ENDING = /^(?:\.bak|\.bad)?\.(\d+)(?:\.old)?\.tmp$/;
const swept = new Set<string>();

export function temporariesOf(file: string, backup: string = file): [fresh: string, old: string] {
  return [`${file}.${process.pid}.tmp`, `${backup}.${process.pid}.old.tmp`];
}

export function discard(temporary: string): void {
  try {
    remove(temporary);
  } catch {
    // The next process to write the file tries again.
  }
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

/** Clears up after processes that were killed while they wrote this file. Once is enough. */
export function discardAbandoned(file: string): void {
  if (swept.has(file)) return;
  swept.add(file);
  const [folder, name] = [path.dirname(file), path.basename(file)];
  try {
    for (const other of fs.readdirSync(folder)) {
      const pid = other.startsWith(name) && ENDING.exec(other.slice(name.length))?.[1];
      if (pid && hasEnded(Number(pid))) discard(path.join(folder, other));
    }
  } catch {
    // A folder that cannot be listed may still be written to.
  }
}
