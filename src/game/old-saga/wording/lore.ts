// The bestiary's other shelves, written from the tables.
import { capitalised, listed } from '../../../core/words';
import type { Toll } from '../../../rules/combat/tables';
import type { Ordeal } from '../../../rules/old-saga/tables';
import type { Content } from '../../../rules/tables/tables';
import { times } from '../../wording/abilities';
import { describeEffects, describeStacks, describeStatus } from '../../wording/effects';
import { cardOf, glossaryFor, homeCard } from './build';

export interface Entry {
  name: string;
  aside: string;
  about: string;
  facts: string[];
}

export function describeToll(content: Content, { damage, inflicts }: Toll): string {
  return listed(
    [damage > 0 && `${damage} damage`, inflicts && describeStacks(content, inflicts)].filter(
      (part): part is string => Boolean(part),
    ),
  );
}

/** Each shelf that these tables have anything on. `ordeals` are those in force. */
export function shelvesOf(
  content: Content,
  ordeals: readonly Ordeal[] = [],
): [title: string, entries: Entry[]][] {
  const cards = (
    kind: 'relic' | 'talent',
    table: readonly { id: string; hero?: string }[] = [],
  ): Entry[] =>
    table.map(({ id, hero }) => {
      const { name, about, exact, kind: tags } = cardOf({ content, champion: null }, { kind, id });
      return {
        name,
        about,
        aside: hero ? `${hero}'s ${tags.toLowerCase()}` : tags.toLowerCase(),
        facts: [exact, ...glossaryFor(content, exact)],
      };
    });
  const shelves: [string, Entry[]][] = [
    [
      'Statuses',
      (content.statuses ?? []).map((status) => ({
        ...status,
        aside: `at most ${status.most}`,
        facts: [describeStatus(content, status)],
      })),
    ],
    [
      'Tolls',
      (content.tolls ?? []).map((toll) => ({
        name: toll.name,
        aside: '',
        facts: [
          `${capitalised(describeToll(content, toll))}, once a duel. A lord or a Dragon pays again in each phase.`,
        ],
        about:
          'A heavy attack drives the enemy back, and a charge drives you. Whatever stops the driven takes its toll.',
      })),
    ],
    [
      'Champions',
      (content.mutations ?? []).map((mutation) => ({
        ...mutation,
        aside: `HP ${times(mutation.hp)}`,
        facts: [describeEffects(content, mutation, 'monster')],
      })),
    ],
    ['Relics', cards('relic', content.relics)],
    ['Talents', cards('talent', content.talents)],
    [
      'Home',
      [...(content.buildings ?? []), ...(content.policies ?? [])].map((thing) => {
        const { name, about, kind, exact } = homeCard(content, thing);
        return { name, about, aside: kind.toLowerCase(), facts: [exact] };
      }),
    ],
    [
      'Ordeals',
      ordeals.map(({ name, about, score }, index) => ({
        name,
        about,
        aside: `ordeal ${index + 1}`,
        facts: [`It adds ${score}% to the score. The other pages allow for it already.`],
      })),
    ],
  ];
  return shelves.filter(([, entries]) => entries.length > 0);
}
