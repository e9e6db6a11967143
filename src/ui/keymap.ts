import { DIRECTIONS, type Direction } from '../core/grid';
import type { Key } from './terminal/input';

/** What each key means on the map. The first key of each is the one that hints show. */
export const BINDINGS = {
  up: ['up', 'k', '8'],
  down: ['down', 'j', '2'],
  left: ['left', 'h', '4'],
  right: ['right', 'l', '6'],
  wait: ['.', ' ', '5', 'centre'],
  rest: ['r'],
  burn: ['s', 'S'],
  explore: ['o'],
  travel: ['t'],
  pack: ['i'],
  add: ['a'],
  history: ['M'],
  help: ['?'],
  menu: ['escape'],
  save: ['ctrl-s'],
  quit: ['q'],
} satisfies Record<string, Key[]>;

export type Intent = keyof typeof BINDINGS;

export function intentOf(key: Key): Intent | undefined {
  return (Object.keys(BINDINGS) as Intent[]).find((intent) => BINDINGS[intent].includes(key));
}

export function directionOf(key: Key): Direction | undefined {
  const intent = intentOf(key);
  return DIRECTIONS.find((direction) => direction === intent);
}
