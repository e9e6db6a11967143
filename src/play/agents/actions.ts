// The fixed list of actions, and which of them can be taken now.
import { DIRECTIONS } from '../../core/grid';
import { memoize } from '../../core/memoize';
import { goalOfPlace, reached } from '../../game/advisor/paths';
import { checkGiven } from '../../game/game';
import { DUEL_COMMANDS } from '../../game/modes/mode';
import { spellings } from '../../game/notation/command-text';
import { NUMBERED } from '../../game/view/legal';
import type { View } from '../../game/view/view';
import { THROWN, type Thrown } from '../../rules/items/items';
import type { Command } from '../../rules/round/commands';
import type { Content } from '../../rules/tables/tables';
import {
  formatOrder,
  GRAMMAR,
  isErrand,
  parseOrder,
  type Errand,
  type Order,
} from '../errands/orders';
import { nextStep } from '../errands/steps';
import type { Session } from '../sessions/session';

/** A throw without coordinates, which a list cannot hold for every board. */
interface Toss {
  type: 'toss';
  item: Thrown;
}

export interface Action {
  word: string;
  order: Order | Toss;
}

// A trained policy knows actions by their places, so nothing in these lists may move.
const IN_EVERY_GAME = [
  ...[...DIRECTIONS, 'wait', 'burn', 'shout', 'mend', 'oneup', 'pass', ...DUEL_COMMANDS],
  ...['fight', 'explore', 'rest', 'tend', 'run', 'circle', 'sow', 'fell', 'gather', 'use'],
];
const FROM_THE_TABLES = ['buy', 'plant', 'travel', 'build', 'drop'];

/** The same for every mode, seed and difficulty of one edition; a mod's rows add to it. */
export const actionsOf = memoize((content: Content): Action[] => {
  const spelt = (words: readonly string[]): Action[] =>
    words
      .flatMap((word) => spellings(word, GRAMMAR, content))
      .map((word) => ({ word, order: parseOrder(word, content) }));
  return [
    ...spelt(IN_EVERY_GAME),
    ...THROWN.map((item): Action => ({ word: `throw:${item}`, order: { type: 'toss', item } })),
    ...NUMBERED.map((order) => ({ word: formatOrder(order), order })),
    ...spelt(FROM_THE_TABLES),
  ];
});

export const actionsByWord = memoize(
  (content: Content) => new Map(actionsOf(content).map((action) => [action.word, action])),
);

/** At the nearest monster or insurer that it can hit, or else the nearest animal. */
export function aimed(view: View, item: Thrown): Command<'throw'> | undefined {
  const { map, hero, champion, content } = view;
  if (!champion?.pack[item]) return undefined;
  return map
    .sightings(
      hero!.cell,
      content.pedlar.throwRange,
      ({ kind }) => kind !== 'plant' && kind !== 'tree',
    )
    .sort((a, b) => Number(a.aim === null) - Number(b.aim === null))
    .map(({ cell }): Command<'throw'> => ({ type: 'throw', item, ...map.grid.point(cell) }))
    .find((command) => !view.refusal(command));
}

function hasSomewhereToGo(view: View, place: string): boolean {
  if (view.saga?.sites().some(({ id }) => id === place)) return true;
  const goal = goalOfPlace(view, place);
  return goal !== null && !reached(view, goal, view.hero!.cell);
}

function isHunted({ map, hero, content }: View): boolean {
  return map
    .sightings(hero!.cell, content.valley.sight, ({ kind }) => kind === 'monster')
    .some(({ aim }) => aim === 'hunting');
}

/** A long walk is not searched for here: that would cost many times the step itself. */
function canBegin(view: View, errand: Errand): boolean {
  if (!view.hero || view.status !== 'playing' || (view.duel && errand.type !== 'fight'))
    return false;
  if (errand.type === 'travel') return hasSomewhereToGo(view, errand.place);
  if (errand.type === 'explore') return view.champion !== null;
  if (errand.type === 'tend' && view.homestead) return true;
  if (errand.type === 'fight' && !view.duel) return isHunted(view);
  const next = nextStep(view, errand);
  return next !== 'done' && !('why' in next);
}

export function canTake({ game, view }: Session, order: Action['order']): boolean {
  if (order.type === 'toss') return aimed(view, order.item) !== undefined;
  return isErrand(order) ? canBegin(view, order) : !checkGiven(view.status, game, order);
}
