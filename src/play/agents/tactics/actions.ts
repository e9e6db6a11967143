// The fixed list of actions under rules 3.
import { memoize } from '../../../core/memoize';
import { spellings } from '../../../game/command-text';
import { grammarOf } from '../../../game/tactics/command-text';
import type { Content } from '../../../rules/tactics/model/tables';
import { ERRAND_GRAMMAR } from '../../tactics/errands';
import { parseOrder, type Order } from '../../tactics/orders';

export interface Action {
  word: string;
  order: Order;
}

/** A choice by its id is the same as one by its number. */
const isSynonym = (word: string): boolean => /^choose:\D/.test(word);

/** Every word of the grammar that names no cell. */
export const actionsOf = memoize((content: Content): Action[] => {
  const grammar = { ...ERRAND_GRAMMAR, ...grammarOf(content) };
  return Object.keys(grammar)
    .flatMap((word) => spellings(word, grammar, content))
    .filter((word) => !isSynonym(word))
    .map((word) => ({ word, order: parseOrder(word, content) }));
});
