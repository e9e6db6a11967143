// What a seed holds. Unlike a view, it keeps nothing from its reader.
import type { Monster } from '../../rules/combat/tables';
import { isMonster, type Creature } from '../../rules/world/organism';
import { editionOf, idsOf, ofKind } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import { PEDLAR } from '../../rules/world/place-names';
import { placeAt, type World } from '../../rules/world/world';
import type { Game } from '../game';
import { LANDFORMS } from '../worlds/landforms';
import { offerFrom, prizesFrom, type Prize } from '../old-saga/prizes';
import { sagaView, type SagaView } from '../old-saga/view';
import { censusOf } from '../view/report';
import { nearestFirst, spotterFor, type Spot, type Spotter } from './spots';

export interface Guard {
  id: string;
  mutation: string | null;
}

export type Entry = Spot & { id: string };

interface SagaCatalogue {
  ordeal: number;
  dragon: string | null;
  /** `site` is null for one who holds court in the open. */
  lords: (Entry & { site: string | null; prizes: Prize[] })[];
  /** A den's prizes are its lord's. */
  sites: (Entry & { kind: string; guards: Guard[]; prizes: Prize[] })[];
  /** The relic that the pedlar sells in each season. */
  pedlarRelics: string[];
  /** Those that the first level offers. */
  talents: string[];
}

export interface Catalogue extends SagaCatalogue {
  rules: number;
  mode: string;
  seed: string;
  difficulty: string;
  width: number;
  height: number;
  hero: string | null;
  /** The great landform of a generated valley. */
  land: string | null;
  /** How many cells there are of each terrain. */
  terrain: Record<string, number>;
  census: Record<string, number>;
  /** `monsters` are those in it who guard no site. */
  places: (Entry & { monsters: Guard[] })[];
  discoveries: Entry[];
}

const NO_SAGA: SagaCatalogue = {
  ordeal: 0,
  dragon: null,
  lords: [],
  sites: [],
  pedlarRelics: [],
  talents: [],
};

const monstersIn = ({ board }: World): Creature<Monster>[] => board.creatures().filter(isMonster);

function placesOf(world: World, spot: Spotter): Catalogue['places'] {
  const loose = monstersIn(world).filter(({ mind }) => !mind.site);
  const places = world.places.map((place) => ({
    id: place.id,
    ...spot(place.centre),
    monsters: loose
      .filter(({ cell }) => placeAt(world, cell) === place)
      .map(({ species, mind }) => ({ id: species.id, mutation: mind.mutation ?? null })),
  }));
  if (world.pedlar) places.push({ id: PEDLAR, ...spot(world.pedlar.cell), monsters: [] });
  return places;
}

/** The heart of a vault is a cache too, but it is listed as a site. */
function discoveriesOf({ finds, content }: World, spot: Spotter): Entry[] {
  const known = idsOf(content.discoveries);
  return finds.flatMap((find) =>
    find.kind === 'cache' && known.includes(find.discovery)
      ? { id: find.discovery, ...spot(find.cell) }
      : [],
  );
}

function sagaOf(world: World, saga: SagaView, spot: Spotter): SagaCatalogue {
  const lords = monstersIn(world)
    .filter(({ species }) => idsOf(saga.lords).includes(species.id))
    .map(({ species: { id }, cell, mind }) => ({
      id,
      ...spot(cell),
      site: mind.site ?? null,
      prizes: prizesFrom(world, id),
    }));
  const sites = saga.sites().map(({ id, row, centre, guards }) => ({
    id,
    kind: row.kind,
    ...spot(centre),
    guards: guards.map(({ species, mutation = null }) => ({ id: species.id, mutation })),
    prizes: [...(lords.find(({ site }) => site === id)?.prizes ?? []), ...prizesFrom(world, id)],
  }));
  return {
    ordeal: saga.ordeals.length,
    dragon: saga.dragon?.id ?? null,
    lords: nearestFirst(lords),
    sites: nearestFirst(sites),
    pedlarRelics: idsOf(offerFrom(world, PEDLAR)),
    talents: idsOf(offerFrom(world, null)),
  };
}

/** For a game that has a board and a hero, and has not begun. */
export function catalogueOf({ mode, seed, difficulty, world }: Game): Catalogue {
  const { board, content, hero, landform = null } = world;
  const { width, height } = board.grid;
  const [spot, saga] = [spotterFor(world), sagaView(world)];
  const terrain: Record<string, number> = {};
  for (const kind of board.terrain) terrain[kind] = (terrain[kind] ?? 0) + 1;
  return {
    rules: editionOf(content),
    mode: mode.name,
    seed,
    difficulty,
    width,
    height,
    hero: hero?.sheet?.class ?? null,
    land: landform,
    terrain,
    census: censusOf(world),
    places: placesOf(world, spot),
    discoveries: nearestFirst(discoveriesOf(world, spot)),
    ...(saga ? sagaOf(world, saga, spot) : NO_SAGA),
  };
}

/** What `--has` finds in it. */
export function idsIn(catalogue: Catalogue): string[] {
  const { land, dragon, lords, sites, discoveries, pedlarRelics, talents } = catalogue;
  const prizes = [...lords, ...sites].flatMap(({ prizes }) =>
    prizes.flatMap((prize) => [prize, ...(prize.then ?? [])]),
  );
  return [
    ...[land ?? [], dragon ?? []].flat(),
    ...idsOf([
      ...lords,
      ...sites,
      ...discoveries,
      ...prizes,
      ...sites.flatMap(({ guards }) => guards),
    ]),
    ...pedlarRelics,
    ...talents,
  ];
}

/** What `--has` can find in any. */
export function findableIds(content: Content): string[] {
  const { sites, discoveries, relics, talents, gifts } = content;
  const tables = [ofKind(content, 'monster'), sites, discoveries, relics, talents, gifts];
  return [...Object.keys(LANDFORMS), ...tables.flatMap((table) => idsOf(table))];
}
