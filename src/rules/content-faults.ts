import { CROP_LETTERS } from './homestead/crops';
import { allKeys, ofKind } from './registry';
import type { Content } from './tables';
import { TERRAIN } from './terrain';
import { FIND_LETTERS } from './valley/finds';
import { HOME, LAIR, PEDLAR } from './world';

function repeated(words: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return words.find((word) => seen.size === seen.add(word).size);
}

/** What is wrong with tables that have the right shape: clashes, and names that lead nowhere. */
export function* contentFaults(content: Content): Generator<string> {
  const ids = (table: readonly { id: string }[]): string[] => table.map(({ id }) => id);
  const places = [HOME, LAIR, PEDLAR, ...ids(content.locations)];
  for (const names of [ids(content.species), ids(content.heroes), places]) {
    if (repeated(names)) yield `the id "${repeated(names)}" is used twice`;
  }
  const letter = repeated([
    ...[...Object.values(TERRAIN), ...content.species].map((thing) => thing.letter),
    ...Object.values(FIND_LETTERS),
    ...Object.values(CROP_LETTERS),
  ]);
  if (letter) yield `the map letter "${letter}" is used twice`;

  const monsters = ofKind(content, 'monster');
  if (ofKind(content, 'human').length !== 1) yield 'there must be exactly one human';
  if (monsters.filter(({ guardsLair }) => guardsLair).length !== 1) {
    yield 'exactly one monster must guard the lair';
  }
  const known = new Set(ids(content.species));
  for (const { id, seeks, immuneTo, needs } of ofKind(content, 'animal')) {
    const unknown = [seeks ?? id, ...immuneTo, ...needs.eats].find((name) => !known.has(name));
    if (unknown) yield `${id} names "${unknown}", which is not a species`;
  }
  const roamers = ids(monsters.filter(({ guardsLair }) => !guardsLair));
  for (const { id, monsters: pool } of content.locations) {
    const unknown = pool.find((name) => !roamers.includes(name));
    if (unknown) yield `${id} names "${unknown}", which is not a roaming monster`;
  }
  if (!ids(content.locations).includes(content.pedlar.location)) {
    yield `the pedlar trades in "${content.pedlar.location}", which is not a location`;
  }
  for (const key of allKeys(content)) {
    const haunts = content.locations.some(({ monsters: pool }) => pool.includes(key));
    if (!haunts) yield `${key} carries a key but haunts no location`;
  }
}
