import type { ChampionView, View } from '../../game/view/view';
import { goalOfPlace, reached, type Goal } from '../../game/view/wayfinding';
import type { Command } from '../../rules/commands';
import { TERRAIN } from '../../rules/terrain';
import { LAIR } from '../../rules/world';
import { approach } from './wariness';

/** The level at which it feels ready for the Dragon. */
const DRAGON_LEVEL = 5;
/** Rounds spent on one location before trying the next, and on one corner of it. */
const VISIT = 200;
const PATROL = 12;

function huntingGround(view: View, wanted: (id: string) => boolean): Goal | null {
  const { map, content, round } = view;
  const haunts = map
    .places()
    .filter(({ id }) =>
      content.locations.some((place) => place.id === id && place.monsters.some(wanted)),
    );
  const haunt = haunts[Math.floor(round / Math.max(VISIT, 2 * map.grid.width)) % haunts.length];
  if (!haunt) return null;
  if (map.placeAt(view.hero!.cell) !== haunt.id) return { cell: haunt.centre, range: 0 };
  const corners = map.grid
    .disc(haunt.centre, haunt.radius)
    .filter((cell) => TERRAIN[map.terrain(cell) ?? 'ground'].passable);
  return { cell: corners[(Math.floor(round / PATROL) * 37) % corners.length]!, range: 0 };
}

function nextGoal(view: View, champion: ChampionView): Goal | null {
  const { map, hero, content } = view;
  const key = map.finds().find(({ kind }) => kind === 'key');
  if (key) return { cell: key.cell };
  const { missingKeys, level } = champion;
  const wanted = (id: string): boolean => missingKeys.length === 0 || missingKeys.includes(id);
  const ground = huntingGround(view, wanted);
  const ready = missingKeys.length === 0 && (level >= DRAGON_LEVEL || !ground);
  const lair = ready ? goalOfPlace(view, LAIR) : null;
  if (lair) return lair;
  const quarry = map
    .sightings(hero!.cell, content.valley.sight)
    .find(
      ({ species }) =>
        species.kind === 'monster' && (species.guardsLair ? ready : wanted(species.id)),
    );
  return quarry ? { cell: quarry.cell } : ground;
}

/** Null when there is nothing better to do than to keep safe where it is. */
export function questMove(view: View, champion: ChampionView): Command | null {
  const goal = nextGoal(view, champion);
  return goal && !reached(view, goal, view.hero!.cell) ? approach(view, goal) : null;
}
