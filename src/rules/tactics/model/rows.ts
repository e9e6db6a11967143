import type { Content, Relic } from './tables';

/** For an id that the content is known to hold. */
export function rowOf<T extends { id: string }>(table: readonly T[], id: string): T {
  const row = table.find((candidate) => candidate.id === id);
  if (!row) throw new Error(`The tables have no row "${id}".`);
  return row;
}

export function groundIndex({ grounds }: Content, id: string): number {
  return grounds.indexOf(rowOf(grounds, id));
}

/** The first row of the grounds stands for what the hero has not seen, and for what lies off the board. */
export const UNKNOWN = 0;

/** A relic, or a policy or an ordeal, which work alike. */
export const relicOf = ({ relics, policies, ordeals }: Content, id: string): Relic =>
  rowOf([...relics, ...policies, ...ordeals], id);
