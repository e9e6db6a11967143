import { CROP_LETTERS } from './homestead/crops';
import { allKeys, ofKind, wildlife } from './registry';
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
  for (const names of [
    ids(content.species),
    ids(content.heroes),
    ids(content.discoveries),
    places,
  ]) {
    if (repeated(names)) yield `the id "${repeated(names)}" is used twice`;
  }
  const letter = repeated([
    ...[
      ...Object.values(TERRAIN),
      ...content.species.filter(({ kind }) => kind !== 'lifeform'),
    ].map((thing) => thing.letter),
    ...new Set(ofKind(content, 'lifeform').map((thing) => thing.letter)),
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
  const guard = content.guards
    .flat()
    .find((id) => !roamers.includes(id) && !ids(wildlife(content)).includes(id));
  if (guard) yield `a guard is "${guard}", which is neither wildlife nor a roaming monster`;
  for (const { id, gives, drawing } of content.discoveries) {
    if (gives.follower && !ids(ofKind(content, 'animal')).includes(gives.follower))
      yield `${id} names "${gives.follower}", which is not an animal`;
    const drawable = [
      ...ofKind(content, 'animal', 'plant', 'tree').map((row) => row.letter),
      TERRAIN.ground.letter,
      FIND_LETTERS.cache,
    ];
    const stray = [...drawing.join('')].find((char) => !drawable.includes(char));
    if (stray) yield `${id} is drawn with "${stray}", which is not an animal, a plant or a tree`;
  }
  if (!ids(content.locations).includes(content.pedlar.location)) {
    yield `the pedlar trades in "${content.pedlar.location}", which is not a location`;
  }
  for (const key of allKeys(content)) {
    const haunts = content.locations.some(({ monsters: pool }) => pool.includes(key));
    if (!haunts) yield `${key} carries a key but haunts no location`;
  }
}
