import path from 'node:path';
import { findFolders } from '../../../storage/folders';
import { locate } from '../../../storage/home-paths';
import type { Io } from '../../shell/io';

/** Where matches are kept, given the value of --data. */
export function dataFolder(flag: string | undefined, { env }: Io): string {
  return path.resolve(locate(flag ?? path.join(findFolders(env).data, 'arena')));
}
