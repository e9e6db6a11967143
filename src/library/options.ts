// Plain JavaScript may hand `newGame` anything, and the engine trusts its types.
import { meansTactics, TACTICS_EDITION } from '../content/tactics/edition';
import { BadInput } from '../core/bad-input';
import { quoted, suggestion } from '../core/words';
import * as making from '../game/setup/new-game';
import type { GameOptions as EngineOptions } from '../game/setup/options';
import type { AnyOptions } from '../play/sessions/any-session';
import type { AnyContent } from '../play/sessions/engine';
import { tactics } from './editions';
import { modFiles, readGivenMods, type Mod } from './mods';

export type GameOptions = Omit<EngineOptions, 'seed' | 'map'> & {
  seed: string | number;
  /** A drawing's text, alone or with a name for errors to use. */
  map?: EngineOptions['map'] | string;
  /** Laid over the tables in turn. */
  mods?: readonly Mod[];
};

export type AnyGameOptions = Omit<GameOptions, 'content'> & { content?: AnyContent };

interface Kind {
  wanted: string;
  fits(value: unknown): boolean;
}

const field = (value: unknown, name: string): unknown => (value as Record<string, unknown>)[name];
const TEXT: Kind = { wanted: 'text', fits: (value) => typeof value === 'string' };
const NUMBER: Kind = { wanted: 'a number', fits: (value) => typeof value === 'number' };

const IDS: Kind = {
  wanted: 'a list of ids',
  fits: (value) => Array.isArray(value) && value.every(TEXT.fits),
};

const KINDS: Record<Exclude<keyof GameOptions, 'seed'>, Kind> = {
  mode: TEXT,
  hero: TEXT,
  ecology: TEXT,
  difficulty: TEXT,
  enemy: TEXT,
  rules: NUMBER,
  width: NUMBER,
  height: NUMBER,
  level: NUMBER,
  ordeal: NUMBER,
  mutation: TEXT,
  relics: IDS,
  talents: IDS,
  map: {
    wanted: "a drawing, such as '@..g', or { name, text }",
    fits: (value) => !value || TEXT.fits(value) || TEXT.fits(field(value, 'text')),
  },
  mods: {
    wanted: 'a list, each the path of a mod or a mod as an object',
    fits: (value) => Array.isArray(value),
  },
  content: {
    wanted: 'the tables of a game, such as viewOf(game).content',
    fits: (value) => Array.isArray(field(value, 'species')),
  },
};

export const OPTION_NAMES = ['seed', ...Object.keys(KINDS)];

const warned = new Set<string>();

/** Programs may pass keys of their own, and in a loop, so each gets one warning and no error. */
function warnOfUnknown(name: string): void {
  if (warned.has(name)) return;
  warned.add(name);
  const cure = suggestion(name, OPTION_NAMES);
  process.emitWarning(`newGame ignores the unknown option ${quoted(name)}; ${cure}`, {
    code: 'WORLDGAME_UNKNOWN_OPTION',
  });
}

export function checkedOptions(options: AnyGameOptions): AnyOptions {
  if (!TEXT.fits(options?.seed) && !NUMBER.fits(options?.seed)) {
    throw new BadInput("A new game needs a seed; call newGame({ seed: '42' }).");
  }
  const { seed, ...others } = options;
  for (const [name, value] of Object.entries(others)) {
    const kind = Object.hasOwn(KINDS, name) ? KINDS[name as keyof typeof KINDS] : undefined;
    if (!kind) warnOfUnknown(name);
    else if (value !== undefined && value !== null && !kind.fits(value)) {
      throw new BadInput(`The option "${name}" is of the wrong type; give ${kind.wanted}.`);
    }
  }
  const { map, mods, ...plain } = others;
  const drawing = typeof map === 'string' ? { name: 'given to newGame', text: map } : map;
  const checked = {
    ...plain,
    seed: String(seed),
    mode: plain.mode ?? undefined,
    map: map ? drawing : undefined,
  };
  const edition = plain.content ? (plain.content.edition ?? 1) : undefined;
  if (edition !== undefined && edition !== (plain.rules ?? edition))
    throw new BadInput(`These tables are of rules ${edition}, so leave out the rules.`);
  const read = readGivenMods(mods ?? []);
  if (meansTactics({ mode: checked.mode, rules: plain.rules ?? edition, mod: mods }, read)) {
    const given = Object.entries(checked).filter(
      ([name, value]) => value !== null || name === 'hero',
    );
    const asked = { ...Object.fromEntries(given), seed: checked.seed, rules: TACTICS_EDITION };
    if (read.length === 0) return asked as AnyOptions;
    const tables = plain.content ?? tactics().TACTICS_CONTENT;
    return { ...asked, content: modFiles().withMods(tables, read) } as AnyOptions;
  }
  const earlier = checked as EngineOptions;
  if (read.length === 0) return earlier;
  return { ...earlier, content: modFiles().withMods(making.tablesFor(earlier), read) };
}
