// Checked by hand: zod would add a third to the time that the first frame takes.
import fs from 'node:fs';
import path from 'node:path';
import { BadInput } from '../core/bad-input';
import { listed, quoted } from '../core/words';
import { writeAtomically } from './atomic-write';
import type { Folders } from './folders';
import { faultIn, parseJson, warnOfRepeatedKeys, type Fault } from './json-file';
import { readTextFile } from './text-file';

const FORMAT = 1;

/** The first of each is its default. */
export const CHOICES = {
  theme: ['auto', 'dark', 'light', 'colour-blind', '16-colour', 'no-colour'],
  depth: ['auto', '24-bit', '256'],
  glyphs: ['auto', 'unicode', 'ascii'],
  ambiguousWidth: ['auto', 'narrow', 'wide'],
  animation: [true, false],
  tips: [true, false],
} as const;

export type Choice = keyof typeof CHOICES;
export type Settings = { -readonly [C in Choice]: (typeof CHOICES)[C][number] } & {
  /** The keys of each action that is not bound as usual. */
  keys: Record<string, string[]>;
};

export const USUAL_CHOICES = Object.fromEntries(
  Object.entries(CHOICES).map(([name, [first]]) => [name, first]),
) as Omit<Settings, 'keys'>;

const defaultSettings = (): Settings => ({ ...USUAL_CHOICES, keys: {} });

export function settingsPath({ data }: Folders): string {
  return path.join(data, 'settings.json');
}

const textOf = (data: unknown): string => `${JSON.stringify(data, null, 2)}\n`;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function checkedKeys(keys: unknown, actions: readonly string[], fault: Fault): Settings['keys'] {
  if (!isRecord(keys)) throw fault('needs an object for "keys"');
  for (const [action, bound] of Object.entries(keys)) {
    if (!actions.includes(action)) throw fault(`binds ${quoted(action)}, which is not an action`);
    const sound =
      Array.isArray(bound) && bound.every((key) => typeof key === 'string' && key !== '');
    if (!sound) throw fault(`needs a list of keys for "${action}"`);
  }
  return keys as Settings['keys'];
}

function checked(data: unknown, actions: readonly string[], fault: Fault): Settings {
  if (!isRecord(data)) throw fault('is not a JSON object');
  const { format = FORMAT, keys = {}, ...chosen } = data;
  if (format !== FORMAT) throw fault(`is not in format ${FORMAT}`);
  const settings = { ...defaultSettings(), keys: checkedKeys(keys, actions, fault) };
  for (const [name, given] of Object.entries(chosen)) {
    if (!Object.hasOwn(CHOICES, name)) throw fault(`has an unknown setting, ${quoted(name)}`);
    const choices: readonly unknown[] = CHOICES[name as Choice];
    const value =
      typeof given === 'boolean' || typeof given === 'object' ? given : String(given).toLowerCase();
    if (!choices.includes(value))
      throw fault(`needs ${listed(choices.map(String), 'or')} for "${name}"`);
    Object.assign(settings, { [name]: value });
  }
  return settings;
}

/** A bad file never stops the game: it is named in `fault`, and the defaults are used. */
export function readSettings(
  folders: Folders,
  actions: readonly string[],
): { settings: Settings; fault?: string } {
  const file = settingsPath(folders);
  if (!fs.existsSync(file)) return { settings: defaultSettings() };
  const fault = faultIn('settings file', file, 'the defaults are in use until you mend it');
  try {
    const text = readTextFile(file, 'settings file');
    const data = parseJson(text, fault);
    const settings = checked(data, actions, fault);
    // A file just as the game wrote it repeats nothing, and is not worth a slower launch.
    if (text !== textOf(data)) warnOfRepeatedKeys(text, 'settings file', file);
    return { settings };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return { settings: defaultSettings(), fault: error.message };
  }
}

/** What to change, given the settings as they stand. */
export type SettingsEdit = (settings: Settings) => Partial<Settings>;

/** Edits the file as it is now, since another window may have changed it. `known` stands in for a bad one. */
export function editSettings(
  folders: Folders,
  edits: readonly SettingsEdit[],
  known: Settings,
  actions: readonly string[],
): void {
  const file = settingsPath(folders);
  const { settings, fault } = readSettings(folders, actions);
  for (const edit of edits) Object.assign(settings, edit(settings));
  const text = textOf({ format: FORMAT, ...(fault ? known : settings) });
  // Someone's hand-made file is kept, even if it has a typing error.
  writeAtomically(file, text, 'settings file', fault ? `${file}.bad` : undefined);
}
