// What a flag or an argument can be given, from the tables that would check it.
import { STRATEGY_NAMES } from '../../arena/strategies';
import { TACTICS_EDITION } from '../../content/tactics/edition';
import { BadInput } from '../../core/bad-input';
import { idsOf, ofKind, wildlife } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import type { Folders } from '../../storage/folders';
import { CHOICES } from '../../storage/settings';

export interface Values {
  words: readonly string[];
  /** What the shell should offer when none of the words fits. */
  otherwise?: 'files' | 'folders';
}

// Each is loaded only when it is asked for, since a person is waiting at the Tab key.
const load = {
  bots: (): typeof import('../../bots') => require('../../bots'),
  editions: (): typeof import('../../content/editions') => require('../../content/editions'),
  difficulties: (): typeof import('../../content/difficulties') =>
    require('../../content/difficulties'),
  ecology: (): typeof import('../../rules/ecology/kinds') => require('../../rules/ecology/kinds'),
  modes: (): typeof import('../../game/modes/mode') => require('../../game/modes/mode'),
  tactics: (): typeof import('../../content/tactics/tactics') =>
    require('../../content/tactics/tactics'),
  tacticsGame: (): typeof import('../../game/tactics/game') => require('../../game/tactics/game'),
  practice: (): typeof import('../../game/tactics/worlds/practice') =>
    require('../../game/tactics/worlds/practice'),
  saves: (): typeof import('../../storage/save-folder') => require('../../storage/save-folder'),
  lifeforms: (): typeof import('../../storage/lifeform-files') =>
    require('../../storage/lifeform-files'),
};

function newest(): Content {
  const { tablesOf, NEWEST_EDITION } = load.editions();
  return tablesOf(NEWEST_EDITION);
}

/** By the name of the flag or the argument, or else by its placeholder. */
const NAMES: Record<string, (folders: Folders) => readonly string[]> = {
  mode: () => load.modes().MODE_NAMES,
  rules: () => [...load.editions().EDITION_NUMBERS, TACTICS_EDITION].map(String),
  difficulty: () => load.difficulties().DIFFICULTY_NAMES,
  ecology: () => load.ecology().ECOLOGY_NAMES,
  theme: () => CHOICES.theme,
  strategy: () => STRATEGY_NAMES,
  hero: () => idsOf(newest().heroes),
  enemy: () => idsOf(ofKind(newest(), 'monster')),
  mutation: () => idsOf(newest().mutations),
  relic: () => idsOf(newest().relics),
  talent: () => idsOf(newest().talents),
  species: () => idsOf(wildlife(newest())),
  bot: () => load.bots().BOT_NAMES,
  save: ({ saves }) =>
    load
      .saves()
      .listSaves(saves)
      .map(({ name }) => name),
  lifeform: ({ data }) =>
    load
      .lifeforms()
      .knownLifeforms(data)
      .map(({ name }) => name),
};

/** What differs after `--rules 3`. */
const TACTICS_NAMES: typeof NAMES = {
  mode: () => load.tacticsGame().TACTICS_MODES,
  hero: () => idsOf(load.tactics().TACTICS_CONTENT.heroes),
  enemy: () => load.practice().practiceEnemies(load.tactics().TACTICS_CONTENT),
  relic: () => idsOf(load.tactics().TACTICS_CONTENT.relics),
};

const FILES = ['file', 'save', 'lifeform', 'bot'];
const FOLDERS = ['folder', 'dir'];

function wordsOf(kind: string | undefined, folders: Folders, rules?: string): readonly string[] {
  const names = Number(rules) === TACTICS_EDITION ? { ...NAMES, ...TACTICS_NAMES } : NAMES;
  try {
    return kind === undefined ? [] : names[kind]!(folders);
  } catch (error) {
    // A folder that cannot be read is for the command itself to complain of.
    if (error instanceof BadInput) return [];
    throw error;
  }
}

/** A placeholder such as `full|compact` lists its own values. */
export function valuesOf(
  name: string,
  placeholder: string,
  folders: Folders,
  rules?: string,
): Values {
  const kinds = [name, ...placeholder.split('|')];
  const among = (known: string[]): string | undefined => kinds.find((kind) => known.includes(kind));
  const [named, otherwise] = [
    among(Object.keys(NAMES)),
    among(FILES) ? 'files' : among(FOLDERS) ? 'folders' : undefined,
  ] as const;
  const listed = !named && !otherwise && placeholder.includes('|');
  return { words: listed ? placeholder.split('|') : wordsOf(named, folders, rules), otherwise };
}
