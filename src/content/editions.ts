// An edition of the rules is a set of tables. A released one never changes: retune in a new one.
import { BadInput } from '../core/bad-input';
import { listed } from '../core/words';
import type { Content } from '../rules/tables/tables';
import { SAGA_CONTENT } from './old-saga/saga';
import { STANDARD_CONTENT } from './standard';
import { TACTICS_EDITION } from './tactics/edition';

const EDITIONS = new Map<number, Content>([
  [1, STANDARD_CONTENT],
  [2, SAGA_CONTENT],
]);

export const EDITION_NUMBERS = [...EDITIONS.keys()];
export const NEWEST_EDITION = Math.max(...EDITION_NUMBERS);

export function tablesOf(edition: number): Content {
  const content = EDITIONS.get(edition);
  if (content) return content;
  const either = (editions: number[]): string => listed(editions.map(String), 'or');
  throw new BadInput(
    edition === TACTICS_EDITION
      ? `Rules ${edition} do not work in sim yet; use --rules ${either(EDITION_NUMBERS)}.`
      : `There are no rules ${edition}; use ${either([...EDITION_NUMBERS, TACTICS_EDITION])}.`,
  );
}
