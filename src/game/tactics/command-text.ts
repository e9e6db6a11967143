// The commands of rules 3 as words: the language of scripts, saves and reports.
import type { Direction } from '../../core/grid';
import { PLAIN_COMMANDS, type Command } from '../../rules/tactics/model/commands';
import type { Content } from '../../rules/tactics/model/tables';
import { DIRECTIONS } from '../../core/grid';
import { memoize } from '../../core/memoize';
import {
  bare,
  DIRECTION,
  formatWord,
  parseWord,
  POINT,
  type Grammar,
  type Slot,
} from '../notation/command-text';
import { placesOf, treesOf } from './legal';

const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

const ITEM: Slot<Content> = { field: 'item', choices: ({ mushrooms }) => idsOf(mushrooms.colours) };

export const FIXED_GRAMMAR: Grammar<Content> = {
  ...bare([...DIRECTIONS, ...PLAIN_COMMANDS]),
  plant: [{ field: 'tree', choices: (content) => idsOf(treesOf(content)) }, ...POINT],
  throw: [ITEM, ...POINT],
  use: [
    {
      field: 'item',
      choices: ({ mushrooms, home }) => idsOf([...mushrooms.colours, ...home.crops]),
    },
  ],
  go: [{ field: 'place', choices: placesOf }],
  sow: [{ field: 'crop', choices: ({ home }) => idsOf(home.crops) }],
  sign: [{ field: 'n' }],
  choose: [{ field: 'choice', choices: ({ relics }) => ['1', '2', '3', ...idsOf(relics)] }],
};

const verbsOf = memoize(({ relics }: Content): readonly string[] => [
  ...['light', 'heavy', 'special'],
  ...relics.flatMap(({ action }) => action?.id ?? []),
]);

export const grammarOf = memoize((content: Content): Readonly<Grammar<Content>> => ({
  ...FIXED_GRAMMAR,
  ...Object.fromEntries(verbsOf(content).map((verb) => [verb, [DIRECTION]])),
}));

/** `more` has the words of anything else that may be meant, such as errands. Throws BadInput. */
export function parseCommand<T extends { type: string } = never>(
  text: string,
  content: Content,
  more?: Grammar<Content>,
): Command | T {
  const grammar = more ? { ...grammarOf(content), ...more } : grammarOf(content);
  const parsed = parseWord<Command | T, Content>(text, grammar, content);
  if (!verbsOf(content).includes(parsed.type)) return parsed;
  return {
    type: 'act',
    action: parsed.type,
    direction: (parsed as { direction: Direction }).direction,
  };
}

export function formatCommand(command: Command): string {
  return command.type === 'act'
    ? `${command.action}:${command.direction}`
    : formatWord(command, FIXED_GRAMMAR);
}
