// Every move, effect, deed and name in the tables, with where it stands. Rows go by id.
import type { ContentFault } from '../../rules/tables/content-faults';
import type { Content, Deed, Effect, Move, Relic, Species } from '../../rules/tactics/model/tables';

export type Path = ContentFault['path'];

/** `heroic` is for what the hero himself may come to do. */
export interface Part<T> {
  path: Path;
  part: T;
  heroic: boolean;
}

function* partsAt<T>(path: Path, found: T | T[] | undefined, heroic: boolean): Generator<Part<T>> {
  if (Array.isArray(found))
    for (const [index, part] of found.entries()) yield { path: [...path, index], part, heroic };
  else if (found !== undefined) yield { path, part: found, heroic };
}

/** Relics, and what works as they do. */
export function relicsIn(content: Content): Part<Relic>[] {
  return (['relics', 'policies', 'ordeals'] as const).flatMap((table) =>
    content[table].map((part) => ({ path: [table, part.id], part, heroic: true })),
  );
}

/** Those that it can mark. */
export function* markedMovesOf({ id, moves, phases = [], larder }: Species): Generator<Part<Move>> {
  yield* partsAt(['species', id, 'moves'], moves, false);
  for (const [index, phase] of phases.entries())
    yield* partsAt(['species', id, 'phases', index, 'moves'], phase.moves, false);
  yield* partsAt(['species', id, 'larder', 'move'], larder?.move, false);
}

function* movesIn(content: Content): Generator<Part<Move>> {
  for (const row of content.species) {
    yield* markedMovesOf(row);
    for (const field of ['sprouts', 'aura', 'falls'] as const)
      yield* partsAt(['species', row.id, field], row[field], false);
  }
  for (const row of content.heroes)
    for (const field of ['light', 'heavy', 'special'] as const)
      yield* partsAt(['heroes', row.id, field], row[field], true);
  for (const { path, part } of relicsIn(content))
    yield* partsAt([...path, 'action'], part.action, true);
  yield* partsAt(['mushrooms', 'kinds'], content.mushrooms.kinds, true);
  for (const field of ['usher', 'shout'] as const)
    yield* partsAt(['home', field], content.home[field], true);
  for (const field of ['stone', 'shout', 'burn'] as const)
    yield* partsAt<Move>([field], content[field], field !== 'stone');
}

export function* effectsIn(content: Content): Generator<Part<Effect>> {
  for (const { id, role, effects } of content.species)
    yield* partsAt(['species', id, 'effects'], effects, role === 'hero');
  for (const { path, part } of relicsIn(content))
    yield* partsAt([...path, 'effects'], part.effects, true);
}

export function* deedsIn(content: Content): Generator<Part<Deed>> {
  for (const { path, part, heroic } of movesIn(content))
    for (const field of ['onHit', 'onCell', 'after'] as const)
      yield* partsAt([...path, field], part[field], heroic);
  for (const { path, part, heroic } of effectsIn(content))
    yield* partsAt([...path, 'do'], part.do, heroic);
  for (const { id, phases = [] } of content.species)
    for (const [index, phase] of phases.entries())
      yield* partsAt(['species', id, 'phases', index, 'do'], phase.do, false);
  for (const { id, onEnter } of content.grounds)
    yield* partsAt(['grounds', id, 'onEnter'], onEnter, true);
}

const isFighter = ({ role, picture }: Species): boolean =>
  (role === 'common' || role === 'summoned') && !picture;

/** What a field may name, as an error says it. */
type Kind =
  | 'a kind of ground'
  | 'flat ground'
  | 'flat ground without an "onEnter"'
  | 'a species'
  | 'a common or summoned monster of one cell'
  | 'a lord or a Dragon'
  | 'an insurer'
  | 'a thing'
  | 'a thing with a move'
  | 'a lesser monster, a beast, a tree or a thing'
  | 'a kind of ground, a beast, a tree or a thing'
  | 'a hero'
  | 'a location'
  | 'a site';

export function kindsIn(content: Content): Record<Kind, readonly { id: string }[]> {
  const { species, heroes, locations, sites } = content;
  const grounds = content.grounds.slice(1);
  const withRole = (...roles: Species['role'][]): Species[] =>
    species.filter(({ role }) => roles.includes(role));
  const small = [...species.filter(isFighter), ...withRole('beast', 'tree', 'thing')].filter(
    ({ picture }) => !picture,
  );
  return {
    'a kind of ground': grounds,
    'flat ground': grounds.filter(({ height }) => height === 'flat'),
    'flat ground without an "onEnter"': grounds.filter(
      ({ height, onEnter }) => height === 'flat' && !onEnter,
    ),
    'a species': species,
    'a common or summoned monster of one cell': species.filter(isFighter),
    'a lord or a Dragon': withRole('lord', 'dragon'),
    'an insurer': withRole('insurer'),
    'a thing': withRole('thing'),
    'a thing with a move': withRole('thing').filter(({ moves }) => moves.length > 0),
    'a lesser monster, a beast, a tree or a thing': small,
    'a kind of ground, a beast, a tree or a thing': [
      ...grounds,
      ...small.filter((row) => !isFighter(row)),
    ],
    'a hero': heroes,
    'a location': locations,
    'a site': sites,
  };
}

/** A field that names a row. `places` is for one that can bring the row onto the board. */
export interface Mention {
  path: Path;
  id: string;
  kind: Kind;
  places: boolean;
}

type Names = string | undefined | readonly Names[];

function* mentions(path: Path, names: Names, kind: Kind, places: boolean): Generator<Mention> {
  if (typeof names === 'string') yield { path, id: names, kind, places };
  else
    for (const [index, inner] of names?.entries() ?? [])
      yield* mentions([...path, index], inner, kind, places);
}

const GROUND = 'a kind of ground';
const FIGHTER = 'a common or summoned monster of one cell';
const TOY = 'a kind of ground, a beast, a tree or a thing';

/** All but those in a site's drawing. */
export function mentionsIn(content: Content): Mention[] {
  const { home, winter, hunters, fire, wreckage } = content;
  const found: Mention[] = [];
  const note =
    (places: boolean) =>
    (path: Path, kind: Kind, fields: Record<string, Names>): void => {
      for (const [field, names] of Object.entries(fields))
        found.push(...mentions([...path, field], names, kind, places));
    };
  const [places, names] = [note(true), note(false)];
  for (const { path, part } of deedsIn(content)) {
    const { ground, summon, raise, call } = part;
    places(path, GROUND, { ground });
    places(path, 'a lesser monster, a beast, a tree or a thing', { summon });
    places(path, FIGHTER, { raise, call });
  }
  for (const { id, opensTo, breaksTo, becomes, freezesTo } of content.grounds)
    places(['grounds', id], GROUND, { opensTo, breaksTo, becomes, freezesTo });
  for (const { id, hunts, covets, eats, larder } of content.species) {
    names(['species', id], 'a species', { hunts, covets });
    names(['species', id], GROUND, { eats });
    names(['species', id, 'larder'], 'a species', { of: larder?.of });
  }
  for (const { path, part } of relicsIn(content)) names(path, 'a hero', { heroes: part.heroes });
  for (const { id, location, members, toys } of content.camps) {
    names(['camps', id], 'a location', { location });
    places(['camps', id], FIGHTER, { members });
    places(['camps', id], TOY, { toys });
  }
  for (const { id, location, lord } of content.sites) {
    names(['sites', id], 'a location', { location });
    names(['sites', id], 'a lord or a Dragon', { lord });
  }
  for (const { id, wall, floor, path, verge, rim, scenery, extras, company } of content.locations) {
    places(['locations', id], GROUND, { wall, verge, rim });
    places(['locations', id], 'flat ground without an "onEnter"', { floor });
    places(['locations', id], 'flat ground', { path });
    places(['locations', id], TOY, { scenery, extras });
    places(['locations', id], FIGHTER, { company });
  }
  for (const { id, feat } of content.achievements)
    names(['achievements', id, 'feat'], 'a species', { species: feat.species, by: feat.by });
  names(['home'], 'a site', { site: home.site });
  names(['home'], 'flat ground without an "onEnter"', { plot: home.plot });
  names(['home'], 'a thing', { cottage: home.cottage });
  places(['home'], TOY, { toys: home.toys });
  for (const [index, { species }] of home.crops.entries())
    places(['home', 'crops', index], 'a thing', { species });
  for (const [index, { waves }] of home.sieges.entries())
    places(['home', 'sieges', index], 'an insurer', { waves });
  places(['winter'], 'a thing with a move', { shadow: winter.shadow });
  hunters.parties.forEach(({ members }, index) =>
    places(['hunters', 'parties', index], FIGHTER, { members }),
  );
  places(['fire'], 'flat ground', { leaves: fire.leaves });
  places([], 'flat ground without an "onEnter"', { wreckage });
  return found;
}
