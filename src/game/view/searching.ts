import type { Cell } from '../../core/grid';
import { isBoss } from '../../rules/monsters/nature';
import { monstersOf } from '../../rules/registry';
import type { View } from './view';
import { route } from './wayfinding';

const TRIES = 12;
/** A prime, so that one try after another lands all over the place. */
const STRIDE = 37;

/** Where to look next in the location that the hero stands in: at a monster, or out of his sight. */
export function searchingSpot(view: View, id: string): Cell | undefined {
  const { map, hero, content, round } = view;
  if (map.placeAt(hero!.cell) !== id || monstersOf(content, id).length === 0) return undefined;
  const { centre, radius } = map.places().find((place) => place.id === id)!;
  const monsters = map.sightings(
    hero!.cell,
    radius,
    (species) => species.kind === 'monster' && !isBoss(species),
  );
  const hidden = map.grid.disc(centre, radius).filter((cell) => !map.inSight(cell));
  const guesses = hidden
    .slice(0, TRIES)
    .map((_, index) => hidden[((round + index) * STRIDE) % hidden.length]!);
  return [...monsters.map(({ cell }) => cell), ...guesses].find((cell) =>
    route(view, { cell }, false, 12 * radius),
  );
}
