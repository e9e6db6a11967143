import { memoize } from '../../../core/memoize';
import type { Content, Relic } from './tables';

function missing(id: string): never {
  throw new Error(`The tables have no row "${id}".`);
}

/** For an id that the content is known to hold. */
export function rowOf<T extends { id: string }>(table: readonly T[], id: string): T {
  return table.find((row) => row.id === id) ?? missing(id);
}

const indexesOf = memoize(
  (grounds: Content['grounds']) => new Map(grounds.map(({ id }, index) => [id, index])),
);

export function groundIndex({ grounds }: Content, id: string): number {
  return indexesOf(grounds).get(id) ?? missing(id);
}

/** The first row of the grounds stands for what the hero has not seen, and for what lies off the board. */
export const UNKNOWN = 0;

/** A relic, or a policy or an ordeal, which work alike. */
export const relicOf = ({ relics, policies, ordeals }: Content, id: string): Relic =>
  rowOf([...relics, ...policies, ...ordeals], id);
