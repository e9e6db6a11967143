import { row } from '../../rules/registry';
import { rowOfChoice } from '../../rules/saga/offers';
import type { Wordings } from './events';
import { line } from './line';

export const SAGA_WORDING = {
  offered: ({ from }) =>
    line(
      'good',
      from === null ? 'A talent is yours to choose.' : 'There are spoils to choose from.',
    ),
  chosen(choice, { content }) {
    const verb = choice.kind === 'talent' ? 'learn' : 'take';
    return line(
      'triumph',
      `You ${verb} ${choice.kind === 'talent' ? '' : 'the '}${rowOfChoice(content, choice).name}.`,
    );
  },
  passed: () => line('plain', 'You take nothing.'),
  dropped: ({ relic }, { content }) =>
    line('plain', `You leave the ${row(content.relics!, relic).name} behind.`),
  'site-cleared': ({ site }, names) => line('triumph', `The ${names.place(site)} is cleared.`),
} satisfies Partial<Wordings>;
