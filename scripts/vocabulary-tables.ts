// The tables of a mod, and the triggers, conditions and verbs of effects, for docs/mods-2.md.
import { STANDARD_CONTENT } from '../src/content/standard';
import { capitalised } from '../src/core/words';
import { EARLIER_MODS } from '../src/game/mods/editions';
import { CONDITION_TAKES, VERB_TAKES, type ValueKind } from '../src/rules/effects/effect';
import { CONDITION_MEANINGS, VERB_MEANINGS } from '../src/rules/effects/tables';
import { TRIGGERS } from '../src/rules/effects/triggers';
import { content } from '../src/rules/tables/tables';

export type Row = (string | number)[];

const EXAMPLES: Record<ValueKind, unknown> = {
  amount: 3,
  change: 2,
  percent: 50,
  flag: true,
  status: 'poison',
  statuses: ['poison'],
  stacks: { poison: 2 },
  species: ['wolf'],
  actions: ['heavy'],
  manners: ['toll'],
  moveKinds: ['charge'],
  goods: { shell: 1 },
};

function withExamples(
  title: string,
  table: Record<string, ValueKind>,
  meanings: Record<string, string>,
): Row[] {
  const rows = Object.entries(table).map(([name, takes]) => {
    const value = name === 'scale' ? 150 : EXAMPLES[takes];
    return [`\`"${name}": ${JSON.stringify(value)}\``, meanings[name]!];
  });
  return [[title, 'Meaning'], ...rows];
}

export const VOCABULARY_TABLES: Record<string, Row[]> = {
  modTables: [
    ['Table', 'By id', 'In rules', 'What it holds'],
    ...Object.entries(content.omit({ edition: true }).shape).map(([name, { description }]) => [
      `\`${name}\``,
      EARLIER_MODS.tableNames.includes(name) ? 'Yes' : '',
      name in STANDARD_CONTENT ? '1, 2' : '2',
      description!,
    ]),
  ],
  triggers: [
    ['Trigger', 'It is a', 'It reads'],
    ...Object.entries(TRIGGERS).map(([name, { is, words }]) => [
      `\`${name}\``,
      is,
      capitalised(words(undefined)),
    ]),
  ],
  conditions: withExamples('Condition', CONDITION_TAKES, CONDITION_MEANINGS),
  verbs: withExamples('Verb', VERB_TAKES, VERB_MEANINGS),
};
