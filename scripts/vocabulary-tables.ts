// The triggers, conditions and verbs of effects, as tables for docs/mods.md.
import { capitalised } from '../src/core/words';
import { CONDITIONS } from '../src/rules/effects/conditions';
import type { ValueKind, Voice } from '../src/rules/effects/effect';
import { TRIGGERS } from '../src/rules/effects/triggers';
import { VERBS } from '../src/rules/effects/verbs';

export type Row = (string | number)[];

const EXAMPLES: Record<ValueKind, unknown> = {
  ...{ amount: 3, change: 2, percent: 50, flag: true, status: 'poison', statuses: ['poison'] },
  ...{ stacks: { poison: 2 }, species: ['wolf'], actions: ['heavy'], manners: ['toll'] },
  ...{ moveKinds: ['charge'], goods: { shell: 1 } },
};

const VOICE: Voice = { foe: 'the foe', name: (_, id) => id };

function withExamples(
  title: string,
  table: Record<string, { takes: ValueKind; words(value: never, voice: Voice): string }>,
): Row[] {
  const rows = Object.entries(table).map(([name, { takes, words }]) => {
    const value = name === 'scale' ? 150 : EXAMPLES[takes];
    return [`\`"${name}": ${JSON.stringify(value)}\``, capitalised(words(value as never, VOICE))];
  });
  return [[title, 'It reads'], ...rows];
}

export const VOCABULARY_TABLES: Record<string, Row[]> = {
  triggers: [
    ['Trigger', 'It is a', 'It reads'],
    ...Object.entries(TRIGGERS).map(([name, { is, words }]) => [
      `\`${name}\``,
      is,
      capitalised(words(undefined)),
    ]),
  ],
  conditions: withExamples('Condition', CONDITIONS),
  verbs: withExamples('Verb', VERBS),
};
