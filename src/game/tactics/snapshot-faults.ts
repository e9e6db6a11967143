import { HUNTERS } from '../../rules/tactics/minds/camps';
import { HERO_ID } from '../../rules/tactics/model/actors';
import { rowOf } from '../../rules/tactics/model/rows';
import type { Content } from '../../rules/tactics/model/tables';
import { HOME } from '../../rules/tactics/model/state';
import { placesOf } from './legal';
import { allMovesOf } from './snapshot';
import type { Snapshot } from './snapshot-schema';
import { LONGEST_SIDE } from './worlds/drawn';

type Use = [what: string, table: readonly { id: string }[], ids: readonly string[]];

function* unknownIds(uses: readonly Use[]): Generator<string> {
  for (const [what, table, ids] of uses) {
    const unknown = ids.find((id) => table.every((row) => row.id !== id));
    if (unknown !== undefined) yield `"${unknown}" is not a known ${what}`;
  }
}

const repeated = <T>(values: readonly T[]): T | undefined => {
  const seen = new Set<T>();
  return values.find((value) => seen.size === seen.add(value).size);
};

function* boardFaults({ ground, memory }: Snapshot, { grounds }: Content): Generator<string> {
  const width = ground[0]!.length;
  if (Math.max(width, ground.length) > LONGEST_SIDE)
    yield `the board has a side over ${LONGEST_SIDE}`;
  if (ground.some((row) => row.length !== width)) yield 'the rows of ground differ in length';
  if (memory.length !== ground.length || memory.some((row) => row.length !== width))
    yield 'the memory does not match the board';
  for (const letter of new Set([...ground, ...memory].join('')))
    if (grounds.every((row) => row.letter !== letter)) yield `"${letter}" is not a kind of ground`;
}

function* cellFaults(state: Snapshot): Generator<string> {
  const { ground, actors, fires, finds, arrivals, camps, trail } = state;
  const cells = {
    somebody: actors.flatMap(({ cell, post, goal }) => [cell, post, goal]),
    'a thing that he remembers': state.sighted.map(({ cell }) => cell),
    'a fire': fires.map(([cell]) => cell),
    'a find': finds.map(({ cell }) => cell),
    'an arrival': arrivals.map(({ cell }) => cell),
    'a camp': camps.map(({ sign }) => sign),
    'the trail': [trail.cell],
  };
  for (const [what, list] of Object.entries(cells))
    if (list.some((cell) => cell >= ground.length * ground[0]!.length))
      yield `${what} is off the board`;
  const shared = repeated(actors.filter(({ hp }) => hp > 0).map(({ cell }) => cell));
  if (shared !== undefined) yield `two organisms share cell ${shared}`;
}

function* idFaults(state: Snapshot, content: Content): Generator<string> {
  const { actors, arrivals, hero, fights, fall, finds, mushrooms, tried } = state;
  const { colours, kinds } = content.mushrooms;
  const found = finds.flatMap(({ kind, colour = '' }) => (kind === 'mushroom' ? colour : []));
  const verdicts = Object.keys(mushrooms).map((id) => ({ id }));
  yield* unknownIds([
    [
      'species',
      content.species,
      [...actors, ...arrivals, ...state.sighted].map(({ species }) => species),
    ],
    ['species', content.species, [...hero.keys, ...fights.flatMap(({ foes }) => foes)]],
    ['species', content.species, fall?.by ? [fall.by] : []],
    ['hero', content.heroes, [hero.class]],
    ['relic', content.relics, [...state.deck, ...state.offers.flat()]],
    ['relic', [...content.relics, ...content.policies], hero.relics],
    ['crop', content.home.crops, hero.crops],
    [
      'camp',
      [...content.camps, ...content.sites, { id: HUNTERS }],
      state.camps.map(({ id }) => id),
    ],
    ['colour of mushroom', colours, Object.keys(mushrooms)],
    ['colour of mushroom', verdicts, [...hero.pack, ...tried, ...found]],
    ['kind of mushroom', kinds, Object.values(mushrooms)],
  ]);
}

function* actorFaults(state: Snapshot, content: Content): Generator<string> {
  const { actors, nextId, fall, ground } = state;
  if (actors[0]?.id !== HERO_ID) yield 'it has no hero';
  const twice = repeated(actors.map(({ id }) => id));
  for (const { id, species: name, hp, maxHp, intent, phase } of actors) {
    const [who, species] = [`${name} ${id}`, rowOf(content.species, name)];
    if (id >= nextId || id === twice) yield `the id of ${who} is not unique`;
    if ((species.role === 'hero') !== (id === HERO_ID))
      yield `${who} is out of place: only the hero is human`;
    if (hp > maxHp) yield `${who} is over its maximum`;
    if (hp === 0 && !(id === HERO_ID && fall)) yield `${who} has no hit points left`;
    if (phase > (species.phases?.length ?? 0)) yield `${who} has no phase ${phase}`;
    if (!intent) continue;
    yield* unknownIds([
      [`move of the ${name}`, [...allMovesOf(species), content.stone], [intent.move]],
    ]);
    if (Math.abs(intent.dx) > ground[0]!.length || Math.abs(intent.dy) > ground.length)
      yield `${who} aims off the board`;
  }
}

function* yearFaults({ year, ground, mode }: Snapshot, content: Content): Generator<string> {
  if (!year) return;
  const { regions, cottage, plots, siege, sieges, stage, season } = year;
  const cells = [
    cottage,
    ...plots,
    siege?.from ?? 0,
    ...regions.flatMap(({ gate, first, last }) => [gate, first, last]),
  ];
  if (cells.some((cell) => cell >= ground.length * ground[0]!.length))
    yield 'a part of the valley is off the board';
  if (
    (stage === 'siege') !== (siege !== null) ||
    (siege && content.home.sieges.every((row) => row.season !== season))
  )
    yield 'its siege is out of season';
  if (season === 'winter' && stage === 'away' && year.deadline === null)
    yield 'its winter has no end';
  yield* unknownIds([
    ['region', regions, mode === 'saga' ? [HOME, ...placesOf(content)] : [HOME]],
    ['species', content.species, [year.dragon, ...Object.values(year.standIns)]],
    [
      'policy',
      content.policies,
      [...(siege?.policies ?? []), ...sieges.flatMap(({ signed }) => signed ?? [])],
    ],
    ['achievement', content.achievements, year.achievements],
  ]);
}

/** What makes no sense in a saved state that has the right shape. Only the first may be asked for. */
export function* snapshotFaults(state: Snapshot, content: Content): Generator<string> {
  yield* boardFaults(state, content);
  yield* cellFaults(state);
  yield* idFaults(state, content);
  yield* actorFaults(state, content);
  yield* yearFaults(state, content);
  if (state.hero.mp > state.hero.maxMp) yield 'the hero is over his maximum';
  if (state.offers.some((offer) => offer.length === 0)) yield 'an offer is empty';
}
