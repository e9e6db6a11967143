// What to do next about the keys and the boss.
import { least, sum } from '../../core/arithmetic';
import { xpFor } from '../../rules/hero/levels';
import { idsOf, monstersOf } from '../../rules/registry';
import type { Place } from '../../rules/state';
import { HOME, LAIR } from '../../rules/world';
import type { ChampionView, View } from '../view/view';
import type { NextAdvice } from './next-step';
import { readiness } from './readiness';

/** A step of the way there is worth this much XP, so that he is not sent far for little more. */
const XP_A_STEP = 0.25;

/** The location whose monsters have the most left to teach him. */
function trainingGround({ map, content, hero }: View, champion: ChampionView): Place | undefined {
  if (champion.level >= content.duel.topLevel) return undefined;
  const worth = ({ id, centre }: Place): number => {
    const lessons = monstersOf(content, id).map((monster) => xpFor(content, monster, champion));
    return sum(lessons) / lessons.length - XP_A_STEP * map.grid.steps(hero!.cell, centre);
  };
  const locations = map.places().filter(({ id }) => monstersOf(content, id).length > 0);
  return least(locations, (place) => -worth(place));
}

function bossAdvice(view: View, champion: ChampionView): NextAdvice {
  const { grade, wants } = readiness(view);
  const lair = view.map.places().find(({ id }) => id === LAIR)?.centre;
  if (wants === 'rest') return { why: 'fill-up', lair };
  if (wants === 'stars') return { why: 'buy-stars', cell: view.pedlar!.cell };
  if (grade === 'too-weak') return { why: 'train', place: trainingGround(view, champion) };
  return { why: 'face-boss', lair, barely: grade === 'barely' };
}

/** Out on the road and all but ready for the boss: the cottage is no longer worth turning back for. */
export function onTheLastStretch(view: View): boolean {
  const { map, hero, champion, mode } = view;
  if (mode !== 'campaign' || champion?.missingKeys.length !== 0 || map.placeAt(hero!.cell) === HOME)
    return false;
  const { grade, wants } = readiness(view);
  return grade === 'ready' || wants === 'stars';
}

export function questAdvice(view: View, champion: ChampionView): NextAdvice {
  const { missingKeys } = champion;
  const { map, content } = view;
  const here = view.hero!.cell;
  const hunter = map.sightings(here, content.valley.sight).find(({ aim }) => aim === 'hunting');
  if (hunter) return { why: 'hunted', species: hunter.species.id };
  const key = map.finds().find((find) => find.kind === 'key');
  if (key) return { why: 'pick-up-key', key: key.key, cell: key.cell };
  if (missingKeys.length === 0) return bossAdvice(view, champion);
  const bearers = (id: string): string[] =>
    idsOf(monstersOf(content, id)).filter((kind) => missingKeys.includes(kind));
  const haunt = least(
    map.places().filter(({ id }) => bearers(id).length > 0),
    ({ centre }) => map.grid.steps(here, centre),
  );
  if (!haunt) return { why: 'find-keys' };
  const kinds = bearers(haunt.id);
  return map.placeAt(here) === haunt.id
    ? { why: 'search-here', kinds }
    : { why: 'go-to-haunt', place: haunt.id, cell: haunt.centre, kinds };
}
