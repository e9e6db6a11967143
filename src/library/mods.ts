import { BadInput } from '../core/bad-input';
import { tablesFor, type GameOptions } from '../game/new-game';
import type { Content } from '../rules/tables';

/** The path of a mod's file, or what such a file would hold. */
export type Mod = string | object;

/** As its file would have been read: a copy, without what JSON cannot hold. */
function asJson(mod: unknown, name: string): unknown {
  try {
    return JSON.parse(JSON.stringify(mod) ?? 'null');
  } catch {
    throw new BadInput(`The mod ${name} cannot be written as JSON; give plain data.`);
  }
}

/** The tables of a game, with each mod laid over them in turn. */
export function modded(options: GameOptions, mods: readonly Mod[]): Content {
  // Checking a mod takes zod, which is slow to load.
  const { withMod, withModFile } =
    require('../storage/mod-file') as typeof import('../storage/mod-file');
  return mods.reduce<Content>((content, mod, index) => {
    const name = `mods[${index}]`;
    return typeof mod === 'string'
      ? withModFile(content, mod)
      : withMod(content, asJson(mod, name), name);
  }, tablesFor(options));
}
