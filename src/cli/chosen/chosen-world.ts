// From the world flags to a game: reads the files that they name.
import path from 'node:path';
import { meansTactics, TACTICS_EDITION } from '../../content/tactics/edition';
import { BadInput } from '../../core/bad-input';
import { printable } from '../../core/words';
import type { StartOptions } from '../../play/scripts/starting-flags';
import { dailySeed, freshSeed } from '../../play/seeds/seeds';
import { beginSession, loadSession, woken, type AnyOptions } from '../../play/sessions/any-session';
import type { AnyContent, AnySession } from '../../play/sessions/engine';
import type { LifeformSource } from '../../rules/lifeforms/mind';
import type { Content } from '../../rules/tables/tables';
import type { Content as TacticsContent } from '../../rules/tactics/model/tables';
import type { Folders } from '../../storage/folders';
import type { ReadMod } from '../../storage/mod-file';
import { readAnySave } from '../../storage/save-file';
import { latestSave } from '../../storage/save-folder';
import { existingSavePath } from '../../storage/save-names';
import { readTextFile, STDIN } from '../../storage/text-file';
import type { WorldFlags } from '../flags/world-flags';

/** The file that --load or --continue means; undefined for a new world. */
export function saveToLoad(flags: WorldFlags, { saves }: Folders): string | undefined {
  if (flags.load !== undefined) return existingSavePath(saves, flags.load);
  if (!flags.continue) return undefined;
  const latest = latestSave(saves);
  if (latest) return latest.file;
  throw new BadInput(`There is no unfinished game in ${printable(saves)}; start a new one.`);
}

const modFiles = (): typeof import('../../storage/mod-file') => require('../../storage/mod-file');

/** A mod may come through a pipe, so it is read once and handed on. */
export const chosenMods = ({ mod = [] }: Pick<WorldFlags, 'mod'>): ReadMod[] =>
  mod.map((file) => modFiles().readMod(file));

function sourcesOf(names: readonly string[], { data }: Folders): LifeformSource[] {
  const { findLifeform } =
    require('../../storage/lifeform-files') as typeof import('../../storage/lifeform-files');
  return names.map((name) => findLifeform(name, data));
}

/** An edition's tables, with any mods and lifeforms. Most games have neither, and load neither reader. */
export async function chosenContent(
  tables: Content,
  { lifeform }: Pick<WorldFlags, 'lifeform'>,
  folders: Folders,
  mods: readonly ReadMod[],
): Promise<Content> {
  const content = mods.length > 0 ? modFiles().withMods(tables, mods) : tables;
  if (!lifeform) return content;
  const { withLifeforms } =
    require('../../play/life/release') as typeof import('../../play/life/release');
  return withLifeforms(content, sourcesOf(lifeform, folders));
}

export type ChosenOptions = StartOptions & { content: Content };

/** By their whole paths, so that the command which plays the game again works from anywhere. */
function filesOf({ map, mod, lifeform }: WorldFlags, { data }: Folders): StartOptions['files'] {
  const whole = (file: string): string => (file === STDIN ? file : path.resolve(file));
  const isKnown = (word: string): boolean =>
    (require('../../storage/lifeform-files') as typeof import('../../storage/lifeform-files'))
      .knownLifeforms(data)
      .some(({ name }) => name === word.toLowerCase());
  return {
    map: map && whole(map),
    mod: mod?.map(whole),
    lifeform: lifeform?.map((word) => (isKnown(word) ? word : whole(word))),
  };
}

/** For a command whose standard input carries the moves. */
export function refuseSaveOnStdin({ load }: WorldFlags): void {
  if (load !== STDIN) return;
  throw new BadInput('Standard input carries the moves here, so --load needs a name or a path.');
}

/** All but the tables. Chooses a seed if none was given. */
function plainOptions(flags: WorldFlags, folders: Folders): Omit<StartOptions, 'content'> {
  const { mode, width, height, hero, ecology, difficulty, map, enemy, level } = flags;
  const seed = flags.seed ?? (flags.daily ? dailySeed() : freshSeed());
  return {
    mode,
    seed,
    width,
    height,
    hero,
    ecology,
    difficulty,
    enemy,
    level,
    ordeal: flags.ordeal,
    mutation: flags.mutation,
    relics: flags.relic,
    talents: flags.talent,
    ...flags.size,
    map: map === undefined ? undefined : { name: printable(map), text: readTextFile(map, 'map') },
    files: filesOf(flags, folders),
  };
}

/** For a command that covers only rules 1 and 2. */
export async function gameOptions(
  flags: WorldFlags,
  folders: Folders,
  mods: readonly ReadMod[] = chosenMods(flags),
): Promise<ChosenOptions> {
  const { tablesFor } =
    require('../../game/setup/new-game') as typeof import('../../game/setup/new-game');
  const content = await chosenContent(tablesFor(flags), flags, folders, mods);
  return { ...plainOptions(flags, folders), content };
}

/** The tables of rules 3, with any mods. */
export function tacticsContent(
  flags: WorldFlags,
  mods: readonly ReadMod[] = chosenMods(flags),
): TacticsContent {
  const { TACTICS_CONTENT } =
    require('../../content/tactics/tactics') as typeof import('../../content/tactics/tactics');
  return mods.length > 0 ? modFiles().withMods(TACTICS_CONTENT, mods) : TACTICS_CONTENT;
}

async function withTacticsLifeforms(
  content: TacticsContent,
  { lifeform, mode }: WorldFlags,
  folders: Folders,
): Promise<TacticsContent> {
  if (!lifeform) return content;
  if (mode?.toLowerCase() === 'duel')
    throw new BadInput('A practice fight has its own cast, so leave out the lifeform.');
  const { withLifeforms } =
    require('../../play/life/tactics-release') as typeof import('../../play/life/tactics-release');
  return withLifeforms(content, sourcesOf(lifeform, folders));
}

/** Under whichever rules the flags ask for. */
export async function anyOptions(
  flags: WorldFlags,
  folders: Folders,
): Promise<AnyOptions & { content: AnyContent }> {
  const mods = chosenMods(flags);
  if (!meansTactics(flags, mods)) return gameOptions(flags, folders, mods);
  const content = await withTacticsLifeforms(tacticsContent(flags, mods), flags, folders);
  return { ...plainOptions(flags, folders), rules: TACTICS_EDITION, content };
}

/** As it was saved, or at the round that --round names. */
export function chosenSave(file: string, { round }: WorldFlags): AnySession {
  if (round === undefined) return loadSession(file);
  const { takeOverAt } =
    require('../../play/sessions/replay') as typeof import('../../play/sessions/replay');
  return takeOverAt(readAnySave(file), round);
}

/** The saved or new game that the flags mean, ready to play. */
export async function chosenSession(flags: WorldFlags, folders: Folders): Promise<AnySession> {
  const file = saveToLoad(flags, folders);
  const opened =
    file === undefined ? beginSession(await anyOptions(flags, folders)) : chosenSave(file, flags);
  return woken(flags.rewind ? opened.again() : opened);
}
