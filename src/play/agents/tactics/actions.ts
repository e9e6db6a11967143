// The fixed list of actions under rules 3.
import { DIRECTIONS, NOWHERE, type Direction } from '../../../core/grid';
import { memoize } from '../../../core/memoize';
import { spellings } from '../../../game/notation/command-text';
import { grammarOf } from '../../../game/tactics/command-text';
import { treesOf } from '../../../game/tactics/legal';
import { refusalOf } from '../../../rules/tactics/hero/commands';
import { heroOf, isInsurer, isMonster } from '../../../rules/tactics/model/actors';
import type { Command } from '../../../rules/tactics/model/commands';
import type { Actor, State } from '../../../rules/tactics/model/state';
import type { Content } from '../../../rules/tactics/model/tables';
import { ERRAND_GRAMMAR } from '../../tactics/errands';
import { parseOrder, type Order } from '../../tactics/orders';

/** These stand for commands that name a cell, which a list cannot hold for every board. */
type Unaimed =
  { type: 'toss'; item: string } | { type: 'plant-beside'; tree: string; direction: Direction };

export interface Action {
  word: string;
  order: Order | Unaimed;
}

/** A choice by its id is the same as one by its number. */
const isSynonym = (word: string): boolean => /^choose:\D/.test(word);

/** Every word of the grammar that names no cell, and then stand-ins for those that do. */
export const actionsOf = memoize((content: Content): Action[] => {
  const grammar = { ...ERRAND_GRAMMAR, ...grammarOf(content) };
  const words = Object.keys(grammar)
    .flatMap((word) =>
      word === 'sign' ? ['sign:1', 'sign:2', 'sign:3'] : spellings(word, grammar, content),
    )
    .filter((word) => !isSynonym(word));
  return [
    ...words.map((word) => ({ word, order: parseOrder(word, content) })),
    ...content.mushrooms.colours.map(({ id }): Action => ({
      word: `throw:${id}`,
      order: { type: 'toss', item: id },
    })),
    ...treesOf(content).flatMap(({ id }) =>
      DIRECTIONS.map((direction): Action => ({
        word: `plant:${id}:${direction}`,
        order: { type: 'plant-beside', tree: id, direction },
      })),
    ),
  ];
});

export const actionsByWord = memoize(
  (content: Content) => new Map(actionsOf(content).map((action) => [action.word, action])),
);

/** Monsters and insurers, nearest first. */
export function foesIn(known: State): Actor[] {
  const distance = ({ cell }: Actor): number => known.grid.steps(heroOf(known).cell, cell);
  return known.actors
    .filter((actor) => isMonster(actor) || isInsurer(actor))
    .sort((a, b) => distance(a) - distance(b));
}

/** What an action means now; or a sentence, if there is nothing for it to mean. */
export function aimed(known: State, order: Action['order']): Order | string {
  const { grid } = known;
  if (order.type === 'plant-beside') {
    const cell = grid.toward(heroOf(known).cell, order.direction);
    if (cell === NOWHERE) return 'The map ends there.';
    return { type: 'plant', tree: order.tree, ...grid.point(cell) };
  }
  if (order.type !== 'toss') return order;
  const throws = foesIn(known).map(({ cell }): Command => ({
    type: 'throw',
    item: order.item,
    ...grid.point(cell),
  }));
  return throws.find((command) => !refusalOf(known, command)) ?? throws[0] ?? 'No foe is in sight.';
}
