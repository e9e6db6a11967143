import type { Command } from 'commander';
import { BadInput } from '../../core/bad-input';
import {
  collect,
  collectWords,
  MOST_ROUNDS,
  seedRange,
  size,
  wholeNumber,
  type SeedRange,
} from './flag-values';

export interface WorldFlags {
  mode?: string;
  rules?: number;
  seed?: string;
  seeds?: SeedRange;
  jobs?: number;
  width?: number;
  height?: number;
  size?: { width: number; height: number };
  hero?: string;
  ecology?: string;
  difficulty?: string;
  ordeal?: number;
  daily?: true;
  map?: string;
  mod?: string[];
  lifeform?: string[];
  enemy?: string;
  level?: number;
  mutation?: string;
  relic?: string[];
  talent?: string[];
  load?: string;
  continue?: true;
  /** Only `run` has it. */
  rewind?: true;
  round?: number;
  saveDir?: string;
}

/** The flags that shape a new world, and so make no sense with a saved one. */
export const NEW_WORLD_FLAGS = [
  'mode',
  'rules',
  'seed',
  'seeds',
  'width',
  'height',
  'size',
  'hero',
  'ecology',
  'difficulty',
  'ordeal',
  'daily',
  'map',
  'mod',
  'lifeform',
  'enemy',
  'level',
  'mutation',
  'relic',
  'talent',
] as const satisfies (keyof WorldFlags)[];

export function withSaveDir(command: Command): Command {
  return command.option('--save-dir <folder>', 'where saves are kept');
}

/** What `--mode` and `--rules` take, and their defaults. */
export interface GameHelp {
  mode: string;
  rules: string;
}

const ANY_GAME: GameHelp = {
  mode: 'saga, campaign (the default, where no menu asks), classic, homestead or duel',
  rules:
    'the edition of the rules: 1, 2, or 3 in a saga or duel (default: 3 in a saga or with a mod for 3, 2 in a saga with another mod, else 1)',
};

export function withWorldFlags(command: Command, help: GameHelp = ANY_GAME): Command {
  command
    .option('--mode <mode>', help.mode)
    .option('--rules <n>', help.rules, wholeNumber('--rules'))
    .option('--seed <text>', 'any text; the same seed gives the same world (default: a new one)')
    .option(
      '--width <cells>',
      'from 10 to 2000; to 500 with a valley; a saga is from 84x42 to 512x512',
      wholeNumber('--width'),
    )
    .option('--height <cells>', 'likewise', wholeNumber('--height'))
    .option('--size <WxH>', 'both at once; one number makes a square', size)
    .option('--hero <hero>', 'assassin, knight (the default) or wizard')
    .option(
      '--ecology <name>',
      'under rules 1 and 2: classic, or living (the default outside classic mode)',
    )
    .option('--difficulty <level>', 'easy, normal (the default) or hard')
    .option(
      '--ordeal <n>',
      'in a saga: 0 to 10, each adding a harder rule',
      wholeNumber('--ordeal'),
    )
    .option('--daily', "today's seed, the same for everyone: daily-YYYY-MM-DD, in UTC")
    .option('--map <file>', 'play a drawn map instead of a generated one')
    .option('--mod <file>', 'add or change species, heroes and numbers; repeatable', collect)
    .option('--lifeform <file>', 'release a designed species into the world; repeatable', collect)
    .option(
      '--enemy <monster>',
      'in duel mode: a monster that "worldgame species --rules N" lists, or under rules 3 a camp or the siege',
    )
    .option(
      '--level <level>',
      "in duel mode, under rules 1 and 2: the hero's level",
      wholeNumber('--level'),
    )
    .option('--mutation <id>', 'in duel mode, under rules 2: makes the enemy a champion')
    .option(
      '--relic <id>',
      'in duel mode or on a drawn map, under rules 2 or 3: a relic to start with; repeatable',
      collectWords,
    )
    .option('--talent <id>', 'likewise, under rules 2: a talent', collectWords)
    .option('--load <save>', 'go on from a save, by name or path; - reads standard input')
    .option('--continue', 'go on from the newest unfinished save');
  return withSaveDir(command);
}

export function withRound(
  command: Command,
  about: string = 'with --load or --continue: go on from this round of the save',
): Command {
  return command.option('--round <n>', about, wholeNumber('--round', 0, MOST_ROUNDS));
}

export const MOST_JOBS = 256;

function withSeeds(command: Command): Command {
  return command.option(
    '--seeds <A..B>',
    'every seed in a range, or in a list like 1,5,20..29',
    seedRange,
  );
}

export function withBatchFlags(command: Command): Command {
  return withSeeds(command).option(
    '--jobs <n>',
    'threads to share the seeds among',
    wholeNumber('--jobs', 1, MOST_JOBS),
  );
}

const flagName = (key: string): string =>
  `--${key.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`)}`;

/** Flags that contradict each other are an error, never ignored. */
export function refuseTogether<F extends object>(
  flags: F,
  flag: keyof F & string,
  others: readonly (keyof F & string)[],
): void {
  const other = flags[flag] !== undefined && others.find((key) => flags[key] !== undefined);
  if (!other) return;
  throw new BadInput(`${flagName(flag)} and ${flagName(other)} contradict each other; drop one.`);
}

export function checkWorldFlags(flags: WorldFlags): void {
  refuseTogether(flags, 'load', ['continue', ...NEW_WORLD_FLAGS]);
  refuseTogether(flags, 'continue', NEW_WORLD_FLAGS);
  if (flags.rewind && flags.load === undefined && !flags.continue) {
    throw new BadInput('--rewind goes back to the start of a save; add --load SAVE.');
  }
  if (flags.round !== undefined && flags.load === undefined && !flags.continue) {
    throw new BadInput('--round goes back to a round of a save; add --load SAVE.');
  }
  refuseTogether(flags, 'round', ['rewind']);
  refuseTogether(flags, 'size', ['width', 'height', 'map']);
  refuseTogether(flags, 'seeds', ['seed']);
  if (flags.jobs !== undefined && !flags.seeds) {
    throw new BadInput('--jobs shares out a range of seeds; add one, like --seeds 1..100.');
  }
  refuseTogether(flags, 'daily', ['seed', 'seeds', 'map', 'mod', 'lifeform']);
}
