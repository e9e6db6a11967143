import { atDifficulty, DIFFICULTY_NAMES, type Difficulty } from '../../content/difficulties';
import { tablesOf } from '../../content/editions';
import { underOrdeals } from '../../content/old-saga/under-ordeals';
import { TACTICS_EDITION } from '../../content/tactics/edition';
import { clamp } from '../../core/arithmetic';
import { BadInput } from '../../core/bad-input';
import { checkedSeed } from '../../core/seeds';
import { capitalised, counted, listed, oneOf } from '../../core/words';
import { settle } from '../../rules/combat/settle';
import { ECOLOGY_NAMES } from '../../rules/ecology/kinds';
import { editionOf, idsOf, ofKind } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import { look } from '../../rules/world/sight';
import type { Game } from '../game';
import { MODES } from '../modes';
import { MODE_NAMES, SHORTEST_SIDE, type Mode } from '../modes/mode';
import type { Plan } from '../worlds/plan';
import { releaseLifeforms } from '../worlds/release';
import { refuseIdleOptions, refuseLaterRows, refuseOverfullRows } from './option-checks';
import type { GameOptions } from './options';

const DAILY_PREFIX = 'daily-';
export const DEFAULT_HERO = 'knight';

function within(
  what: string,
  value: number,
  low: number,
  high: number,
  where: string = '',
): number {
  if (Number.isInteger(value) && value === clamp(value, low, high)) return value;
  throw new BadInput(`A ${what} of ${value} is out of range; use ${low} to ${high}${where}.`);
}

export function modeNamed(name: string = 'campaign'): Mode {
  return MODES[oneOf('mode', name, MODE_NAMES)];
}

/** The tables that a game would be played with, before its difficulty. */
export function tablesFor(options: Pick<GameOptions, 'mode' | 'rules' | 'content'>): Content {
  const { name, editions } = modeNamed(options.mode);
  const content = options.content ?? tablesOf(options.rules ?? editions[0]!);
  const edition = editionOf(content);
  if (edition !== (options.rules ?? edition)) {
    throw new BadInput(`These tables are of rules ${edition}, so leave out the rules.`);
  }
  if (editions.includes(edition)) return content;
  const all = name === 'saga' || name === 'duel' ? [...editions, TACTICS_EDITION] : editions;
  const known = listed(all.toSorted().map(String), 'or');
  throw new BadInput(`${capitalised(name)} mode has no rules ${edition}; use ${known}.`);
}

function ordealOf({ ordeal }: GameOptions, { ordeals = [] }: Content): number {
  const chosen = ordeal ?? 0;
  if (Number.isInteger(chosen) && chosen === clamp(chosen, 0, ordeals.length)) return chosen;
  throw new BadInput(`There is no ordeal ${chosen}; use 0 to ${ordeals.length}.`);
}

/** Everyone plays a daily seed on equal terms, so it has no one-up. */
export function contentOf(options: GameOptions, difficulty: Difficulty): Content {
  const usual = atDifficulty(tablesFor(options), difficulty);
  const ordeal = ordealOf(options, usual);
  const tables = underOrdeals(usual, ordeal);
  refuseOverfullRows(tables, ordeal);
  return options.seed.startsWith(DAILY_PREFIX)
    ? { ...tables, valley: { ...tables.valley, oneUps: 0 } }
    : tables;
}

function planOf(mode: Mode, options: GameOptions, content: Content): Plan {
  const { hero = DEFAULT_HERO } = options;
  const seed = checkedSeed(options.seed);
  const { board } = mode;
  const side = (name: 'width' | 'height'): number =>
    board
      ? within(
          name,
          options[name] ?? board[name],
          board.shortestSide ?? SHORTEST_SIDE,
          board.longestSide,
          ` in ${mode.name} mode`,
        )
      : 0;

  const monsters = idsOf(ofKind(content, 'monster'));
  const heroClass =
    mode.heroic && hero !== null ? oneOf('hero', hero, idsOf(content.heroes)) : null;
  const each = (
    what: string,
    words: readonly string[] = [],
    table?: { id: string }[],
  ): string[] => [...new Set(words.map((word) => oneOf(what, word, idsOf(table))))];
  const relics = each('relic', options.relics, content.relics);
  const room = content.saga?.relicRoom ?? Infinity;
  if (relics.length > room)
    throw new BadInput(`A hero has room for ${counted(room, 'relic')}; leave some out.`);
  return {
    seed,
    content,
    width: side('width'),
    height: side('height'),
    ecology: oneOf('ecology', options.ecology ?? board?.ecology ?? 'classic', ECOLOGY_NAMES),
    drawing: options.map ?? null,
    longestSide: board?.longestSide ?? 0,
    hero:
      hero === null
        ? null
        : {
            class: heroClass,
            level: within('level', options.level ?? 1, 1, content.duel.topLevel),
          },
    enemy: oneOf('enemy', options.enemy ?? monsters[0]!, monsters),
    mutation:
      options.mutation === undefined
        ? undefined
        : oneOf('mutation', options.mutation, idsOf(content.mutations)),
    ordeal: ordealOf(options, content),
    relics,
    talents: each(
      `${heroClass} talent`,
      options.talents,
      content.talents?.filter((talent) => talent.hero === heroClass),
    ),
  };
}

/** Throws BadInput, with the cause and the cure, for options that make no game. */
export function newGame(options: GameOptions): Game {
  const mode = modeNamed(options.mode);
  refuseIdleOptions(mode, options);
  const difficulty = oneOf('difficulty', options.difficulty ?? 'normal', DIFFICULTY_NAMES);
  const content = contentOf(options, difficulty);
  refuseLaterRows(options, content);
  const world = mode.createWorld(planOf(mode, options, content));
  releaseLifeforms(world, options.seed);
  settle(world);
  look(world);
  return { mode, seed: options.seed, difficulty, world };
}
