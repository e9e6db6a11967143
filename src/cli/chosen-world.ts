// From the world flags to a game: reads the files that they name.
import { BadInput } from '../core/bad-input';
import { printable } from '../core/words';
import { tablesFor, type GameOptions } from '../game/new-game';
import { dailySeed, freshSeed } from '../play/seeds';
import { Session } from '../play/session';
import type { Content } from '../rules/tables';
import type { Folders } from '../storage/folders';
import { readSave } from '../storage/save-file';
import { existingSavePath, latestSave } from '../storage/save-folder';
import { readTextFile } from '../storage/text-file';
import type { WorldFlags } from './world-flags';

/** The file that --load or --continue means; undefined for a new world. */
export function saveToLoad(flags: WorldFlags, { saves }: Folders): string | undefined {
  if (flags.load !== undefined) return existingSavePath(saves, flags.load);
  if (!flags.continue) return undefined;
  const latest = latestSave(saves);
  if (latest) return latest.file;
  throw new BadInput(`There is no unfinished game in ${printable(saves)}; start a new one.`);
}

/** An edition's tables, with any mods and lifeforms. Most games have neither, and load neither reader. */
export async function chosenContent(
  tables: Content,
  { mod, lifeform }: Pick<WorldFlags, 'mod' | 'lifeform'>,
  { data }: Folders,
): Promise<Content> {
  const content = mod
    ? (require('../storage/mod-file') as typeof import('../storage/mod-file')).readMods(mod, tables)
    : tables;
  if (!lifeform) return content;
  const { findLifeform } =
    require('../storage/lifeform-files') as typeof import('../storage/lifeform-files');
  const { withLifeforms } =
    require('../play/life/release') as typeof import('../play/life/release');
  return withLifeforms(
    content,
    lifeform.map((name) => findLifeform(name, data)),
  );
}

export type ChosenOptions = GameOptions & { content: Content };

/** Chooses a seed if none was given. */
export async function gameOptions(flags: WorldFlags, folders: Folders): Promise<ChosenOptions> {
  const { mode, width, height, hero, ecology, difficulty, map, enemy, level } = flags;
  const seed = flags.seed ?? (flags.daily ? dailySeed() : freshSeed());
  return {
    ...{ mode, seed, width, height, hero, ecology, difficulty, enemy, level },
    ...{ mutation: flags.mutation, relics: flags.relic, talents: flags.talent },
    ...flags.size,
    content: await chosenContent(tablesFor(flags), flags, folders),
    map: map === undefined ? undefined : { name: printable(map), text: readTextFile(map, 'map') },
  };
}

/** The saved or new game that the flags mean, ready to play. */
export async function chosenSession(flags: WorldFlags, folders: Folders): Promise<Session> {
  const file = saveToLoad(flags, folders);
  const session =
    file === undefined
      ? Session.begin(await gameOptions(flags, folders))
      : Session.resume(readSave(file));
  return session.woken();
}
