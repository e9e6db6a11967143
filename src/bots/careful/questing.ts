import type { ChampionView, View } from '../../game/view/view';
import { goalOfPlace, reached, type Goal } from '../../game/view/wayfinding';
import type { Command } from '../../rules/commands';
import { LAIR } from '../../rules/world';
import { huntingGround } from '../hunting';
import { approach } from './wariness';

/** The level at which it feels ready for the Dragon. */
const DRAGON_LEVEL = 5;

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
