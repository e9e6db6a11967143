// An edition of the rules is a set of tables. A released one never changes: retune in a new one.
import { BadInput } from '../core/bad-input';
import { listed } from '../core/words';
import type { Content } from '../rules/tables';
import { SAGA_CONTENT } from './saga/saga';
import { STANDARD_CONTENT } from './standard';

const EDITIONS = new Map<number, Content>([
  [1, STANDARD_CONTENT],
  [2, SAGA_CONTENT],
]);

export const EDITION_NUMBERS = [...EDITIONS.keys()];
export const NEWEST_EDITION = Math.max(...EDITION_NUMBERS);

export function tablesOf(edition: number): Content {
  const content = EDITIONS.get(edition);
  if (content) return content;
  const known = listed(EDITION_NUMBERS.map(String), 'or');
  throw new BadInput(`There are no rules ${edition}; use ${known}.`);
}
