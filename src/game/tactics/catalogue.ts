// What a valley of rules 3 holds. Unlike a view, it keeps nothing from its reader.
import type { Point } from '../../core/grid';
import { isMonster } from '../../rules/tactics/model/actors';
import { rowOf } from '../../rules/tactics/model/rows';
import type { Content } from '../../rules/tactics/model/tables';
import { regionAt } from '../../rules/tactics/model/year';
import type { Game } from './game';

/** About what one expedition is offered. */
const RELICS_LISTED = 9;

export interface Holding extends Point {
  id: string;
  /** A location, `home` or `lair`; null on a drawn map. */
  place: string | null;
  monsters: string[];
}

export interface Catalogue {
  rules: 3;
  mode: string;
  seed: string;
  difficulty: string;
  ordeal: number;
  width: number;
  height: number;
  hero: string;
  dragon: string | null;
  /** `id` is the lord's, and `site` his hall's. */
  lords: (Holding & { site: string })[];
  camps: Holding[];
  sites: Holding[];
  /** Those that stand in it at the start. Hunters and later company may bring others. */
  commons: string[];
  /** The first offer, and then the top of the deck. */
  offer: string[];
  deck: string[];
}

const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

/** For a game that has not begun. */
export function catalogueOf({ mode, seed, difficulty, state, sites: drawn = [] }: Game): Catalogue {
  const { content, grid, hero, year, actors } = state;
  const holdings = state.camps.map(({ id, sign }, index) => ({
    id,
    place: regionAt(state, sign)?.id ?? null,
    ...grid.point(sign),
    monsters: actors
      .filter((actor) => actor.camp === index && isMonster(actor))
      .map(({ species }) => species.id),
  }));
  const isSite = ({ id }: Holding): boolean => idsOf(content.sites).includes(id);
  const lordOf = ({ id }: Holding): string | undefined => rowOf(content.sites, id).lord;
  // A site with monsters is a camp too, and a save knows of no others.
  const held = holdings.filter(isSite);
  const empty = drawn
    .filter(
      ({ id, cell }) =>
        !state.camps.some((camp) => camp.id === id && grid.range(camp.sign, cell) <= 2),
    )
    .map(({ id, cell }) => ({
      id,
      place: regionAt(state, cell)?.id ?? null,
      ...grid.point(cell),
      monsters: [],
    }));
  const sites = [...held, ...empty];
  const [offer = []] = state.offers;
  const isHere = (id: string): boolean => actors.some(({ species }) => species.id === id);
  return {
    ...{ rules: content.edition, mode, seed, difficulty, ordeal: hero.ordeals.length },
    ...{ width: grid.width, height: grid.height, hero: hero.class.id },
    dragon: year?.dragon ?? null,
    lords: sites.flatMap((site) => {
      const lord = lordOf(site);
      return lord && lord !== year?.dragon ? { ...site, id: lord, site: site.id } : [];
    }),
    camps: holdings.filter(({ id }) => idsOf(content.camps).includes(id)),
    sites: sites.filter((site) => !lordOf(site) && site.id !== content.home.site),
    commons: idsOf(content.species.filter(({ role }) => role === 'common')).filter(isHere),
    offer: [...offer],
    deck: state.deck.slice(0, RELICS_LISTED - offer.length),
  };
}

/** What `--has` finds in it. */
export function idsIn({ dragon, lords, camps, sites, commons, offer, deck }: Catalogue): string[] {
  return [
    ...(dragon ? [dragon] : []),
    ...idsOf([...lords, ...camps, ...sites]),
    ...lords.map(({ site }) => site),
    ...[...commons, ...offer, ...deck],
    ...offer.map((id) => `offer:${id}`),
  ];
}

/** What `--has` can find in any. */
export function findableIds(
  { species, camps, sites, relics, home }: Content,
  hero: string,
): string[] {
  const isLair = (lord?: string): boolean =>
    species.some(({ id, role }) => id === lord && role === 'dragon');
  const his = idsOf(relics.filter(({ heroes }) => heroes?.includes(hero) ?? true));
  return [
    ...idsOf(species.filter(({ role }) => ['common', 'lord', 'dragon'].includes(role))),
    ...idsOf([...camps, ...sites.filter(({ id, lord }) => id !== home.site && !isLair(lord))]),
    ...his.flatMap((id) => [id, `offer:${id}`]),
  ];
}
