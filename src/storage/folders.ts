import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { BadInput } from '../core/bad-input';
import { printable } from '../core/words';
import { errorCode, explainFileError } from './file-errors';
import { locate } from './home-paths';

export const PACKAGE_ROOT = path.join(__dirname, '..', '..');

export interface Folders {
  saves: string;
  /** For everything else that is kept between games. */
  data: string;
}

type Environment = Readonly<Record<string, string | undefined>>;

const under = (data: string): Folders => ({ data, saves: path.join(data, 'saves') });
const within = (saves: string): Folders => ({ saves, data: path.join(saves, 'data') });

export function findFolders(env: Environment, saveDir?: string): Folders {
  if (saveDir !== undefined) return within(path.resolve(locate(saveDir)));
  if (env.WORLDGAME_HOME) return under(path.resolve(locate(env.WORLDGAME_HOME)));
  // An installed package has no sources.
  if (fs.existsSync(path.join(PACKAGE_ROOT, 'src')))
    return within(path.join(PACKAGE_ROOT, 'saves'));
  const envPaths = require('env-paths') as typeof import('env-paths');
  const { data } = envPaths('worldgame', { suffix: '' });
  // env-paths takes a relative XDG_DATA_HOME, which the specification says to ignore.
  return under(path.isAbsolute(data) ? data : path.join(os.homedir(), '.local/share/worldgame'));
}

export function unreadableFolder(folder: string, what: string, error: unknown): BadInput {
  return new BadInput(
    `Cannot read the ${what} folder ${printable(folder)}: ${explainFileError(error)}.`,
  );
}

/** A folder that has not been made yet is empty; one that cannot be read is an error. */
export function namesIn(folder: string, what: string): string[] {
  try {
    const names = fs.readdirSync(folder);
    // Without this right the names can be listed, but none of them opened.
    fs.accessSync(folder, fs.constants.X_OK);
    return names;
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return [];
    throw unreadableFolder(folder, what, error);
  }
}
