import type { HeroClass } from '../combat/tables';
import type { Content, Species } from './tables';

export type Kind = Species['kind'];
export type SpeciesOf<K extends Kind> = Extract<Species, { kind: K }>;

export function ofKind<K extends Kind>(content: Content, ...kinds: K[]): SpeciesOf<K>[] {
  return content.species.filter((row): row is SpeciesOf<K> => kinds.includes(row.kind as K));
}

export function wildlife(content: Content): SpeciesOf<'animal' | 'plant'>[] {
  return ofKind(content, 'animal', 'plant');
}

/** The other columns of a census, which no species may have as its id. */
export const CENSUS_COLUMNS = ['round', 'seed'];

/** What a census always lists, even at 0. */
export function censused(content: Content): SpeciesOf<'animal' | 'plant' | 'lifeform'>[] {
  return ofKind(content, 'animal', 'plant', 'lifeform');
}

/** For ids that were checked on the way in. */
export function row<T extends { id: string }>(table: readonly T[], id: string): T {
  const found = table.find((entry) => entry.id === id);
  if (!found) throw new Error(`The content has no "${id}".`);
  return found;
}

export function humanOf(content: Content): SpeciesOf<'human'> {
  return ofKind(content, 'human')[0]!;
}

export function heroClassOf(content: Content, id: string): HeroClass {
  return row(content.heroes, id);
}

/** The kinds that haunt a place; none, if it is not a location. */
export function monstersOf(content: Content, place: string): SpeciesOf<'monster'>[] {
  const pool = content.locations.find(({ id }) => id === place)?.monsters ?? [];
  return pool.map((id) => row(ofKind(content, 'monster'), id));
}

/** A key is named after the monster that carries it. */
export function allKeys(content: Content): string[] {
  return ofKind(content, 'monster')
    .filter((monster) => monster.carriesKey)
    .map((monster) => monster.id);
}

export function rooted({ kind }: Species): boolean {
  return kind === 'plant' || kind === 'tree';
}

export function editionOf(content: Content): number {
  return content.edition ?? 1;
}

export const idsOf = (table: readonly { id: string }[] = []): string[] => table.map(({ id }) => id);

export function plantable(content: Content): SpeciesOf<'tree'>[] {
  return ofKind(content, 'tree').filter(({ wild }) => !wild);
}
