import { BadInput } from '../core/bad-input';
import type { ReadMod } from '../storage/mod-file';

/** The path of a mod's file, or what such a file would hold. */
export type Mod = string | object;

/** Checking a mod takes zod, which is slow to load. */
export const modFiles = (): typeof import('../storage/mod-file') => require('../storage/mod-file');

/** As its file would have been read: a copy, without what JSON cannot hold. */
function asJson(mod: unknown, name: string): ReadMod {
  try {
    return { name, data: JSON.parse(JSON.stringify(mod) ?? 'null') };
  } catch {
    throw new BadInput(`The mod ${name} cannot be written as JSON; give plain data.`);
  }
}

export const readGivenMods = (mods: readonly Mod[]): ReadMod[] =>
  mods.map((mod, index) =>
    typeof mod === 'string' ? modFiles().readMod(mod) : asJson(mod, `mods[${index}]`),
  );
