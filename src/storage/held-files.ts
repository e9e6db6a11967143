// On Windows a virus scanner or an indexer may hold a new file for a moment.
import fs from 'node:fs';
import { errorCode } from './file-errors';
import { pause } from './pause';

const HELD = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSES_MS = [5, 10, 20, 40, 80, 160, 320, 640];

function patiently(action: () => void): void {
  for (const ms of process.platform === 'win32' ? PAUSES_MS : []) {
    try {
      return action();
    } catch (error) {
      if (!HELD.includes(errorCode(error) ?? '')) throw error;
      pause(ms);
    }
  }
  action();
}

export function rename(from: string, to: string): void {
  patiently(() => fs.renameSync(from, to));
}

/** It is no fault if the file is not there. */
export function remove(file: string): void {
  if (fs.existsSync(file)) patiently(() => fs.rmSync(file, { force: true }));
}
