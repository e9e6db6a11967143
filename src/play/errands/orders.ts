import type { Direction } from '../../core/grid';
import {
  COMMAND_GRAMMAR,
  CROP,
  DIRECTION,
  formatWord,
  parseWord,
  POINT,
  type Grammar,
} from '../../game/notation/command-text';
import type { CropKind } from '../../rules/hero/goods';
import type { Command } from '../../rules/round/commands';
import { idsOf } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import { HOME, LAIR, PEDLAR } from '../../rules/world/place-names';

/** Something that takes many commands, chosen one at a time from the view. */
export type Errand =
  | { type: 'travel'; place: string }
  | { type: 'goto'; x: number; y: number }
  | { type: 'run'; direction: Direction }
  | { type: 'sow-at'; crop: CropKind; x: number; y: number }
  | { type: 'tend' }
  | { type: 'explore' }
  | { type: 'rest' }
  | { type: 'fight' };

/** Anything that a script can say. */
export type Order = Command | Errand;

const ERRAND_GRAMMAR: Record<Errand['type'], Grammar[string]> = {
  travel: [
    {
      field: 'place',
      choices: ({ locations, sites }) => [
        HOME,
        ...idsOf(locations),
        LAIR,
        PEDLAR,
        ...idsOf(sites?.filter(({ kind }) => kind !== 'lair')),
      ],
    },
  ],
  goto: POINT,
  run: [DIRECTION],
  'sow-at': [CROP, ...POINT],
  tend: [],
  explore: [],
  rest: [],
  fight: [],
};

export const GRAMMAR: Grammar = { ...COMMAND_GRAMMAR, ...ERRAND_GRAMMAR };

export function isErrand(order: Order): order is Errand {
  return order.type in ERRAND_GRAMMAR;
}

export function parseOrder(text: string, content: Content): Order {
  return parseWord<Order>(text, GRAMMAR, content);
}

export function formatOrder(order: Order): string {
  return formatWord(order, GRAMMAR);
}
