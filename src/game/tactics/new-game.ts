import { DIFFICULTY_NAMES, type Difficulty } from '../../content/difficulties';
import { TACTICS_CONTENT, tacticsAt } from '../../content/tactics/tactics';
import { BadInput } from '../../core/bad-input';
import { checkedSeed } from '../../core/seeds';
import { capitalised, oneOf } from '../../core/words';
import { gainRelic } from '../../rules/tactics/hero/relics';
import { markInPlace } from '../../rules/tactics/minds/thinking';
import { roundOn } from '../../rules/tactics/model/round';
import { rowOf } from '../../rules/tactics/model/rows';
import { copyOf, type State } from '../../rules/tactics/model/state';
import type { Content } from '../../rules/tactics/model/tables';
import type { GameOptions as AnyOptions } from '../setup/options';
import { look, TACTICS_MODES, type Game, type ModeName } from './game';
import { withUniformRows } from './uniform-rows';
import { drawnWorld } from './worlds/drawn';
import type { Plan } from './worlds/empty';
import { practiceEnemies, practiceWorld } from './worlds/practice';
import { valleyWorld } from './worlds/valley';

export type GameOptions = Omit<AnyOptions, 'content'> & { content?: Content };

export const DEFAULT_HERO = 'knight';

const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

/** An option that would have no effect is a mistake, and is never passed over in silence. */
function refuseIdleOptions(mode: ModeName, options: GameOptions): void {
  const refuse = (names: (keyof GameOptions)[], because: string): void => {
    const name = names.find((key) => options[key] !== undefined);
    if (name) throw new BadInput(`${because}, so leave out the ${name}.`);
  };
  if (options.hero === null) throw new BadInput('Rules 3 cannot run without a hero; use rules 2.');
  refuse(['level', 'mutation', 'talents', 'ecology'], 'Only rules 1 and 2 have such a thing');
  if (mode === 'duel' || options.map) refuse(['width', 'height'], 'This map sets its own size');
  if (mode === 'duel') return refuse(['map'], 'A practice fight has its own ground');
  refuse(['enemy'], 'This is saga mode, not duel mode');
  if (!options.map)
    refuse(['relics'], 'A hero earns his relics, except in practice or on a drawn map');
}

function worldOf(mode: ModeName, plan: Plan, { map, enemy, width, height }: GameOptions): State {
  const enemies = practiceEnemies(plan.content);
  if (mode === 'duel') return practiceWorld(plan, oneOf('enemy', enemy ?? enemies[0]!, enemies));
  return map ? drawnWorld(plan, map) : valleyWorld(plan, width, height);
}

export const checkedDifficulty = (name: string = 'normal'): Difficulty =>
  oneOf('difficulty', name, DIFFICULTY_NAMES);

export function checkedOrdeal(ordeal: number = 0, { ordeals }: Content = TACTICS_CONTENT): number {
  if (Number.isInteger(ordeal) && ordeal >= 0 && ordeal <= ordeals.length) return ordeal;
  throw new BadInput(`There is no ordeal ${ordeal}; use 0 to ${ordeals.length}.`);
}

/** Throws BadInput, with the cause and the cure, for options that make no game. */
export function newGame(options: GameOptions): Game {
  const named = options.mode?.toLowerCase() ?? 'campaign';
  const mode = TACTICS_MODES.find((name) => name === named);
  if (!mode)
    throw new BadInput(`${capitalised(named)} mode has no rules 3; use saga or duel mode.`);
  refuseIdleOptions(mode, options);
  const difficulty = checkedDifficulty(options.difficulty);
  const content = withUniformRows(tacticsAt(options.content ?? TACTICS_CONTENT, difficulty));
  const hero = rowOf(
    content.heroes,
    oneOf('hero', options.hero ?? DEFAULT_HERO, idsOf(content.heroes)),
  );
  const seed = checkedSeed(options.seed);
  const ordeal = checkedOrdeal(options.ordeal, content);
  const world = worldOf(mode, { seed, content, hero, ordeal }, options);
  const state = copyOf(world);
  const round = roundOn(state);
  for (const id of new Set(
    options.relics?.map((word) =>
      oneOf('relic', word, idsOf([...content.relics, ...content.policies])),
    ),
  )) {
    gainRelic(round, id);
    state.deck = state.deck.filter((other) => other !== id);
  }
  markInPlace(round);
  return { mode, seed, difficulty, state, sensed: look(state), sites: world.sites };
}
