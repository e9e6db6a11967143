import fs from 'node:fs';
import path from 'node:path';
import type { Folders } from './folders';

const fileOf = ({ data }: Folders): string => path.join(data, 'tips-given.txt');

/** The worst that a failure here can do is show a tip twice, so none is reported. */
function quietly<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function tipsGiven(folders: Folders): Set<string> {
  return new Set(quietly(() => fs.readFileSync(fileOf(folders), 'utf8').split(/\s+/)));
}

export function noteTipGiven(folders: Folders, id: string): void {
  quietly(() => {
    fs.mkdirSync(folders.data, { recursive: true });
    fs.appendFileSync(fileOf(folders), `${id}\n`);
  });
}

/** The species that have been met stay, since they are the saga's bestiary. */
export function forgetTips(folders: Folders): void {
  const met = [...tipsGiven(folders)].filter((id) => id.startsWith('species:'));
  quietly(() => fs.writeFileSync(fileOf(folders), met.map((id) => `${id}\n`).join('')));
}
