// Commands as words: the language of scripts, saves and reports.
import { BadInput } from '../../core/bad-input';
import { DIRECTIONS } from '../../core/grid';
import { nearestWord, quoted, suggestion } from '../../core/words';
import { CROP_KINDS, GOODS } from '../../rules/hero/goods';
import { THROWN, WARES } from '../../rules/items/items';
import type { Command } from '../../rules/round/commands';
import { idsOf, plantable, wildlife } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import { DUEL_COMMANDS } from '../modes/mode';

/** What follows a word: a name from a list, or a coordinate. */
export interface Slot<C = Content> {
  field: string;
  choices?: (content: C) => readonly string[];
  /** Ids that may stand in place of a number. */
  names?: (content: C) => readonly string[];
}

/** For each word, the slots that follow it, in order. */
export type Grammar<C = Content> = Readonly<Record<string, readonly Slot<C>[]>>;

export const POINT: readonly Slot<unknown>[] = [{ field: 'x' }, { field: 'y' }];

export const CROP: Slot = { field: 'crop', choices: () => CROP_KINDS };
export const DIRECTION: Slot<unknown> = { field: 'direction', choices: () => DIRECTIONS };

export const bare = (words: readonly string[]): Grammar<unknown> =>
  Object.fromEntries(words.map((word) => [word, []]));

export const COMMAND_GRAMMAR: Grammar = {
  ...bare([...DIRECTIONS, 'wait', 'burn', 'shout', 'mend', 'oneup', 'pass', ...DUEL_COMMANDS]),
  sow: [CROP, DIRECTION],
  plant: [
    { field: 'tree', choices: (content) => plantable(content).map(({ id }) => id) },
    DIRECTION,
  ],
  fell: [DIRECTION],
  circle: [DIRECTION],
  choose: [
    {
      field: 'n',
      names: ({ relics, talents, gifts }) =>
        [relics, talents, gifts].flatMap((table) => idsOf(table)),
    },
  ],
  sign: [{ field: 'n' }],
  gather: [DIRECTION],
  build: [{ field: 'building', choices: ({ buildings }) => idsOf(buildings) }],
  drop: [{ field: 'relic', choices: ({ relics }) => idsOf(relics) }],
  buy: [
    {
      field: 'item',
      choices: ({ pedlar }) => (pedlar.relicPrice === undefined ? WARES : [...WARES, 'relic']),
    },
  ],
  use: [{ field: 'item', choices: () => GOODS }],
  throw: [{ field: 'item', choices: () => THROWN }, ...POINT],
  add: [
    { field: 'species', choices: (content) => wildlife(content).map(({ id }) => id) },
    ...POINT,
  ],
};

function valueOf<C>(slot: Slot<C>, text: string, content: C): string | number {
  if (!slot.choices) {
    if (/^-?\d{1,9}$/.test(text)) return Number(text);
    const names = slot.names?.(content) ?? [];
    if (names.includes(text)) return text;
    if (names.length > 0 && /^[a-z]/.test(text)) {
      const cure = suggestion(text, names, 'give the number or the id of something on offer.');
      throw new BadInput(`${quoted(text)} is not a number or an id; ${cure}`);
    }
    throw new BadInput(
      `${quoted(text)} is not a ${slot.field === 'n' ? 'number' : 'coordinate'}; give ${slot.field} as a whole number.`,
    );
  }
  const choices = slot.choices(content);
  if (choices.includes(text)) return text;
  throw new BadInput(`there is no ${slot.field} ${quoted(text)}; ${suggestion(text, choices)}`);
}

/** "add:SPECIES:X:Y". */
export const formOf = <C>(word: string, grammar: Grammar<C>): string =>
  [word, ...grammar[word]!.map(({ field }) => field.toUpperCase())].join(':');

/** Reads "add:wolf:3:4" as `{ type: 'add', species: 'wolf', x: 3, y: 4 }`. */
export function parseWord<T extends { type: string }, C = Content>(
  text: string,
  grammar: Grammar<C>,
  content: C,
): T {
  const [word = '', ...values] = text.toLowerCase().split(':');
  const slots = Object.hasOwn(grammar, word) ? grammar[word] : undefined;
  if (!slots) {
    const nearest = nearestWord(word, Object.keys(grammar));
    throw new BadInput(`unknown command ${quoted(word)}; did you mean "${nearest}"?`);
  }
  if (values.length !== slots.length) {
    throw new BadInput(`${quoted(text)} has the wrong form; write it as ${formOf(word, grammar)}.`);
  }
  const fields = slots.map((slot, index) => [slot.field, valueOf(slot, values[index]!, content)]);
  const isStep = DIRECTIONS.some((direction) => direction === word);
  return (
    isStep ? { type: 'move', direction: word } : { type: word, ...Object.fromEntries(fields) }
  ) as T;
}

/** Every way to write a word with the choices of its slots; none, if one of them is a number. */
export function spellings<C>(word: string, grammar: Grammar<C>, content: C): string[] {
  return grammar[word]!.reduce(
    (texts, { choices }) =>
      texts.flatMap((text) => (choices?.(content) ?? []).map((choice) => `${text}:${choice}`)),
    [word],
  );
}

export function formatWord<C>(order: { type: string }, grammar: Grammar<C>): string {
  const fields: Record<string, unknown> = order;
  if (order.type === 'move') return String(fields.direction);
  return [order.type, ...grammar[order.type]!.map(({ field }) => fields[field])].join(':');
}

export function parseCommand(text: string, content: Content): Command {
  return parseWord<Command>(text, COMMAND_GRAMMAR, content);
}

export function formatCommand(command: Command): string {
  return formatWord(command, COMMAND_GRAMMAR);
}
