// What to do next about the keys and the boss.
import { least, sum } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { xpFor } from '../../rules/hero/levels';
import { idsOf, monstersOf } from '../../rules/tables/registry';
import { HOME, LAIR } from '../../rules/world/place-names';
import type { Place } from '../../rules/world/state';
import { cropsGrow } from '../view/legal';
import type { ChampionView, View } from '../view/view';
import { canRefresh, homeHasMp } from './means';
import type { NextAdvice } from './next-step';
import { foeOf, hpLeftAfter } from './odds';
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

/** The share of his HP under which he should rest before he picks a fight, or goes shopping for one. */
const TIRED = 75;

const isTired = ({ hp, maxHp }: ChampionView): boolean => hp * 100 < maxHp * TIRED;

/** How he could fill his gauges, if he can at all. */
function refreshment(view: View, champion: ChampionView, lair?: Cell): NextAdvice | null {
  const { map, hero, homestead, content } = view;
  if (canRefresh(view)) return { why: 'fill-up', lair };
  if (!homestead) return null;
  const [cell, atHome] = [homestead.cottage, map.placeAt(hero!.cell) === HOME];
  if (champion.hp < champion.maxHp) return { why: 'heal', cell, atHome };
  if (champion.armour < content.duel.armour)
    return atHome ? { why: 'heal', cell, atHome } : { why: 'bare', cell };
  if (!atHome) return homeHasMp(view) ? { why: 'low-mp', cell } : null;
  const growing = map.crops().some(({ kind, ripeIn }) => kind === 'chivalry' && ripeIn > 0);
  return growing && cropsGrow(view) ? { why: 'await-crops' } : null;
}

function bossAdvice(view: View, champion: ChampionView): NextAdvice {
  const { grade, wants } = readiness(view);
  const lair = view.map.places().find(({ id }) => id === LAIR)?.centre;
  const rests = wants === 'rest' || (wants !== null && isTired(champion));
  const rest = rests ? refreshment(view, champion, lair) : null;
  if (rest) return rest;
  if (wants === 'stars') return { why: 'buy-stars', cell: view.pedlar!.cell };
  if (grade !== 'too-weak') return { why: 'face-boss', lair, barely: grade === 'barely' };
  return { why: 'train', place: trainingGround(view, champion) };
}

/** Out on the road and all but ready for the boss: the cottage is no longer worth turning back for. */
export function onTheLastStretch(view: View, champion: ChampionView): boolean {
  const { map, hero, homestead } = view;
  if (champion.missingKeys.length > 0 || map.placeAt(hero!.cell) === HOME) return false;
  const { grade, wants } = readiness(view);
  return grade === 'ready' || (wants === 'stars' && !isTired(champion) && !homestead?.callers);
}

export function huntedAdvice(view: View): NextAdvice | null {
  const { map, hero, content } = view;
  const hunter = map
    .sightings(hero!.cell, content.valley.sight)
    .find(({ aim }) => aim === 'hunting');
  if (!hunter) return null;
  const outmatched = hpLeftAfter(view, view.champion!, [foeOf(hunter)]) <= 0;
  return { why: 'hunted', species: hunter.species.id, mutation: hunter.mutation, outmatched };
}

export function questAdvice(view: View, champion: ChampionView): NextAdvice {
  const { missingKeys } = champion;
  const { map, content } = view;
  const here = view.hero!.cell;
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
