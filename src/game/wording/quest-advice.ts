// What to do next about the keys and the boss.
import { least, sum } from '../../core/arithmetic';
import { capitalised, counted, listed } from '../../core/words';
import { xpFor } from '../../rules/hero/levels';
import { monstersOf } from '../../rules/registry';
import type { Place } from '../../rules/state';
import { HOME, LAIR } from '../../rules/world';
import { readiness } from '../advisor/readiness';
import type { ChampionView, View } from '../view/view';
import type { Advice } from './advice';
import type { Names } from './names';
import { nextBoss } from './readiness';
import { whichWay } from './which-way';

/** A step of the way there is worth this much XP, so that he is not sent far for little more. */
const XP_A_STEP = 0.25;

/** The location whose monsters have the most left to teach him. */
function trainingAdvice(view: View, champion: ChampionView, names: Names): Advice {
  const { map, content, hero } = view;
  const worth = ({ id, centre }: Place): number => {
    const lessons = monstersOf(content, id).map((monster) => xpFor(monster, champion));
    return sum(lessons) / lessons.length - XP_A_STEP * map.grid.steps(hero!.cell, centre);
  };
  const locations = map.places().filter(({ id }) => monstersOf(content, id).length > 0);
  const best = least(locations, (place) => -worth(place));
  const verdict = `${capitalised(nextBoss(view, names))} would beat you.`;
  if (!best || champion.level >= content.duel.topLevel)
    return { text: `${verdict} Find guarana and stars.` };
  const where =
    map.placeAt(hero!.cell) === best.id
      ? 'here'
      : `in the ${names.place(best.id)}${whichWay(view, best.centre)}`;
  return { text: `${verdict} Duel ${where} for levels.`, act: 'travel' };
}

function dragonAdvice(view: View, champion: ChampionView, names: Names): Advice {
  const { grade, wants } = readiness(view);
  const lair = view.map.places().find(({ id }) => id === LAIR);
  const dragon = `${nextBoss(view, names)}${lair ? whichWay(view, lair.centre) : ''}`;
  if (wants === 'rest')
    return { text: `Fill your HP, MP and armour before you face ${dragon}.`, act: 'pack' };
  if (wants === 'stars') {
    const way = whichWay(view, view.pedlar!.cell);
    return {
      text: `The pedlar's stars${way} could tip a duel with ${nextBoss(view, names)}. Buy them last.`,
      act: 'travel',
    };
  }
  if (grade === 'too-weak') return trainingAdvice(view, champion, names);
  const text =
    grade === 'ready'
      ? `You hold every key, and are a match for ${dragon}.`
      : `You could just beat ${dragon}. Another level would be safer.`;
  return { text, act: 'travel' };
}

/** Out on the road and all but ready for the boss: the cottage is no longer worth turning back for. */
export function onTheLastStretch(view: View): boolean {
  const { map, hero, champion, mode } = view;
  if (mode !== 'campaign' || champion?.missingKeys.length !== 0 || map.placeAt(hero!.cell) === HOME)
    return false;
  const { grade, wants } = readiness(view);
  return grade === 'ready' || wants === 'stars';
}

export function questAdvice(view: View, champion: ChampionView, names: Names): Advice {
  const { missingKeys } = champion;
  const { map, content } = view;
  const here = view.hero!.cell;
  const hunter = map.sightings(here, content.valley.sight).find(({ aim }) => aim === 'hunting');
  if (hunter)
    return {
      text: `${capitalised(names.a(hunter.species.id))} hunts you. Walk into it to duel, or size it up.`,
      act: 'look',
    };
  const key = map.finds().find((find) => find.kind === 'key');
  if (key)
    return { text: `Pick up ${names.keys([key.key])}${whichWay(view, key.cell)}.`, act: 'travel' };
  const places = map.places();
  if (missingKeys.length === 0) return dragonAdvice(view, champion, names);
  const toGo = `${counted(missingKeys.length, 'key')} to go.`;
  const bearers = (id: string): string[] =>
    monstersOf(content, id).flatMap((kind) => (missingKeys.includes(kind.id) ? [kind.id] : []));
  const haunt = least(
    places.filter(({ id }) => bearers(id).length > 0),
    ({ centre }) => map.grid.steps(here, centre),
  );
  if (!haunt) return { text: `${toGo} Find ${names.keys(missingKeys)}.` };
  const kinds = bearers(haunt.id);
  if (map.placeAt(here) === haunt.id)
    return {
      text: `${toGo} Search here for ${listed(
        kinds.map((id) => names.a(id)),
        'or',
      )}.`,
      act: 'travel',
    };
  const who =
    kinds.length > 2 ? 'Their bearers' : capitalised(listed(kinds.map((id) => names.plural(id))));
  return {
    text: `${toGo} ${who} haunt the ${names.place(haunt.id)}${whichWay(view, haunt.centre)}.`,
    act: 'travel',
  };
}
