// Where the next monster is to be found.
import { memoize } from '../core/memoize';
import type { Goal } from '../game/advisor/paths';
import type { Sighting } from '../game/view/map-view';
import type { View } from '../game/view/view';
import { TERRAIN } from '../rules/world/terrain';

/** Rounds spent on one location before trying the next, and on one corner of it. */
const VISIT = 200;
const PATROL = 12;

export const monstersInSight = memoize(({ map, hero, content }: View): readonly Sighting[] =>
  map.sightings(hero!.cell, content.valley.sight, ({ kind }) => kind === 'monster'),
);

/** A drawn map may have no locations: then he looks wherever he has not yet been. */
function unseenGround({ map, round }: View): Goal | null {
  const { grid } = map;
  const unseen = grid.square(0, grid.size).filter((cell) => map.terrain(cell) === null);
  const cell = unseen[(Math.floor(round / VISIT) * 37) % unseen.length];
  return cell === undefined ? null : { cell, range: 1 };
}

/** Somewhere to look for a wanted kind of monster. */
export function huntingGround(view: View, wanted: (id: string) => boolean): Goal | null {
  const { map, content, round } = view;
  const haunts = map
    .places()
    .filter(({ id }) =>
      content.locations.some((place) => place.id === id && place.monsters.some(wanted)),
    );
  const haunt = haunts[Math.floor(round / Math.max(VISIT, 2 * map.grid.width)) % haunts.length];
  if (!haunt) return unseenGround(view);
  if (map.placeAt(view.hero!.cell) !== haunt.id) return { cell: haunt.centre, range: 0 };
  const corners = map.grid
    .disc(haunt.centre, haunt.radius)
    .filter((cell) => TERRAIN[map.terrain(cell) ?? 'ground'].passable);
  return { cell: corners[(Math.floor(round / PATROL) * 37) % corners.length]!, range: 0 };
}
