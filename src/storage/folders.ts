import fs from 'node:fs';
import path from 'node:path';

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
  if (saveDir !== undefined) return within(path.resolve(saveDir));
  if (env.WORLDGAME_HOME) return under(path.resolve(env.WORLDGAME_HOME));
  // An installed package has no sources.
  if (fs.existsSync(path.join(PACKAGE_ROOT, 'src')))
    return within(path.join(PACKAGE_ROOT, 'saves'));
  const envPaths = require('env-paths') as typeof import('env-paths');
  return under(envPaths('worldgame', { suffix: '' }).data);
}
