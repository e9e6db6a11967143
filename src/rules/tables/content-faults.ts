import { quoted, suggestion } from '../../core/words';
import { CROP_LETTERS } from '../homestead/crops';
import { isBoss } from '../monsters/nature';
import { FIND_LETTERS } from '../quest/finds';
import { HOME, LAIR, PEDLAR } from '../world/place-names';
import { TERRAIN } from '../world/terrain';
import { allKeys, idsOf, ofKind, wildlife } from './registry';
import type { Content, Species } from './tables';

/** What is wrong with one field of the tables, and what would be right. Rows go by id. */
export interface ContentFault {
  path: readonly PropertyKey[];
  problem: string;
  cure: string;
}

export type Check = (content: Content) => Iterable<ContentFault>;

/** A fault for a name that is not among those known. `what` is such as "a species". */
export function* unknownName(
  path: ContentFault['path'],
  name: string | null | undefined,
  known: readonly string[],
  what: string,
): Generator<ContentFault> {
  if (typeof name !== 'string' || known.includes(name)) return;
  const cure = known.length > 0 ? suggestion(name, known) : 'these tables have none, so add it';
  yield { path, problem: `names ${quoted(name)}, which is not ${what}`, cure };
}

export function* unknownNames(
  path: ContentFault['path'],
  names: readonly string[] = [],
  known: readonly string[],
  what: string,
): Generator<ContentFault> {
  for (const [index, name] of names.entries())
    yield* unknownName([...path, index], name, known, what);
}

function* repeatedIds(content: Content): Generator<ContentFault> {
  for (const [table, rows] of Object.entries(content)) {
    const seen = new Set<string>(table === 'locations' ? [HOME, LAIR, PEDLAR] : []);
    for (const { id } of Array.isArray(rows) ? (rows as { id?: string }[]) : []) {
      if (id === undefined || seen.size < seen.add(id).size) continue;
      yield {
        path: [table, id],
        problem: `clashes: the id "${id}" is used twice`,
        cure: 'choose another',
      };
    }
  }
}

/** Lifeforms share a letter, and so may the monsters of a family. */
function* repeatedLetters({ species }: Content): Generator<ContentFault> {
  const taken = [
    ...Object.values(TERRAIN).map(({ letter }) => letter),
    ...Object.values(FIND_LETTERS),
    ...Object.values(CROP_LETTERS),
  ];
  const owner = (row: Species): string =>
    row.kind === 'lifeform'
      ? ' lifeforms'
      : row.kind === 'monster' && row.family
        ? ` ${row.family} family`
        : row.id;
  for (const row of species) {
    const shared = species.some(
      (other) => other.letter === row.letter && owner(other) !== owner(row),
    );
    if (!shared && !taken.includes(row.letter)) continue;
    yield {
      path: ['species', row.id, 'letter'],
      problem: `clashes: the map letter "${row.letter}" is used twice`,
      cure: 'give each species a "letter" of its own',
    };
  }
}

function* wildlifeFaults(content: Content): Generator<ContentFault> {
  const known = idsOf(content.species);
  if (ofKind(content, 'human').length !== 1) {
    yield {
      path: ['species'],
      problem: 'must have exactly one human',
      cure: 'add heroes under "heroes"',
    };
  }
  for (const { id, seeks, immuneTo, needs } of ofKind(content, 'animal')) {
    yield* unknownName(['species', id, 'seeks'], seeks, known, 'a species');
    yield* unknownNames(['species', id, 'immuneTo'], immuneTo, known, 'a species');
    yield* unknownNames(['species', id, 'needs', 'eats'], needs.eats, known, 'a species');
  }
  yield* unknownNames(
    ['duel', 'yardHazards'],
    content.duel.yardHazards ?? [],
    idsOf(ofKind(content, 'plant', 'tree')),
    'a plant or a tree',
  );
}

function* questFaults(content: Content): Generator<ContentFault> {
  const monsters = ofKind(content, 'monster');
  const roamers = idsOf(monsters.filter((monster) => !isBoss(monster)));
  for (const { id, monsters: pool } of content.locations) {
    yield* unknownNames(['locations', id, 'monsters'], pool, roamers, 'a roaming monster');
  }
  for (const [index, guard] of content.guards.entries()) {
    yield* unknownNames(
      ['guards', index],
      guard,
      [...roamers, ...idsOf(wildlife(content))],
      'wildlife or a roaming monster',
    );
  }
  yield* unknownName(
    ['pedlar', 'location'],
    content.pedlar.location,
    idsOf(content.locations),
    'a location',
  );
  for (const key of allKeys(content)) {
    if (content.locations.some(({ monsters: pool }) => pool.includes(key))) continue;
    const cure = 'name it in the "monsters" of one, or set "carriesKey" to false';
    yield { path: ['species', key], problem: 'carries a key but haunts no location', cure };
  }
  if (!monsters.some((monster) => isBoss(monster) || monster.carriesKey)) {
    yield {
      path: ['species'],
      problem: 'leaves nothing to win',
      cure: 'let a monster carry a key, or guard the lair',
    };
  }
}

function* discoveryFaults(content: Content): Generator<ContentFault> {
  const drawable = [
    ...ofKind(content, 'animal', 'plant', 'tree').map((row) => row.letter),
    TERRAIN.ground.letter,
    FIND_LETTERS.cache,
  ];
  for (const { id, gives, drawing } of content.discoveries) {
    yield* unknownName(
      ['discoveries', id, 'gives', 'follower'],
      gives.follower,
      idsOf(ofKind(content, 'animal')),
      'an animal',
    );
    const stray = [...drawing.join('')].find((char) => !drawable.includes(char));
    if (!stray) continue;
    const problem = `has "${stray}", which is not an animal, a plant or a tree`;
    yield {
      path: ['discoveries', id, 'drawing'],
      problem,
      cure: `use one of ${drawable.join(' ')}`,
    };
  }
}

export const TABLE_CHECKS: Check[] = [
  repeatedIds,
  repeatedLetters,
  wildlifeFaults,
  questFaults,
  discoveryFaults,
];
