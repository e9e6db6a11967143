import { least } from '../../core/arithmetic';
import type { Dice } from '../../core/dice';
import type { MonsterMove } from './tables';

/** Where an exchange gets its chances from. */
export interface Luck {
  /** The percentage that the hero gets of something that he hopes for. A die gives all or none. */
  favours(chance: number): number;
  /** Whether something goes wrong for him. */
  mishap(chance: number): boolean;
  /** One of the moves that a monster may make next. */
  pick(moves: readonly MonsterMove[]): MonsterMove;
}

export function luckOf(dice: Dice): Luck {
  return {
    favours: (chance) => (dice.chance(chance) ? 100 : 0),
    mishap: (chance) => dice.chance(chance),
    pick: (moves) => dice.pickWeighted(moves, ({ weight = 0 }) => weight)!,
  };
}

export const AVERAGE_LUCK: Luck = {
  favours: (chance) => chance,
  mishap: (chance) => chance >= 50,
  pick: (moves) => least(moves, ({ weight = 0 }) => -weight)!,
};

export const WORST_LUCK: Luck = {
  favours: (chance) => (chance === 100 ? 100 : 0),
  mishap: (chance) => chance > 0,
  pick: (moves) => least(moves, ({ damage = 0, hits = 1 }) => -damage * hits)!,
};

export const BEST_LUCK: Luck = {
  ...AVERAGE_LUCK,
  favours: (chance) => (chance > 0 ? 100 : 0),
  mishap: (chance) => chance === 100,
};
