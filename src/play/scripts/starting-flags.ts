// What a game was started with, as the flags that would start it again.
import type { GameOptions } from '../../game/setup/options';
import type { StartingFlags } from '../../storage/save-schema';

export interface StartOptions extends GameOptions {
  /** Where `content` and `map` were read from. */
  files?: { map?: string; mod?: string[]; lifeform?: string[] };
}

const kebab = (name: string): string => name.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`);

/**
 * Each option is the flag of its own name, so a new one needs nothing here. A list is a repeated
 * flag in the singular: `mods` would be `--mod A --mod B`. What is neither is read from `files`.
 */
export function startingFlags({ files, ...options }: Omit<StartOptions, 'content'>): StartingFlags {
  const flags: StartingFlags = {};
  for (const [name, value] of Object.entries({ ...options, ...files }) as [string, unknown][]) {
    if (Array.isArray(value)) {
      if (value.length > 0) flags[kebab(name).replace(/s$/, '')] = value.map(String);
    } else if (typeof value === 'string' || typeof value === 'number' || value === true) {
      flags[kebab(name)] = value;
    }
  }
  return flags;
}
