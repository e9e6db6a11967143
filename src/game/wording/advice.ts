import type { Cell } from '../../core/grid';
import { capitalised, counted } from '../../core/words';
import type { CropKind } from '../../rules/hero/pack';
import { HOME } from '../../rules/world';
import { perilOf } from '../view/peril';
import type { ChampionView, HomesteadView, View } from '../view/view';
import { SIDE_NAMES } from './homestead-events';
import { describePeril } from './look';
import { Names } from './names';
import { onTheLastStretch, questAdvice } from './quest-advice';
import { whichWay } from './which-way';

/** The one line that says what to do next, and the action that would do it. */
export interface Advice {
  text: string;
  act?: 'travel' | 'rest' | 'shout' | 'tend' | 'plant' | 'burn' | 'look' | 'pack';
  urgent?: true;
}

/** With this many crops of each kind in his pack, a hero on a quest has farmed enough. */
const FOR_THE_ROAD = 2;

function dangerAdvice(view: View, here: Cell, names: Names): Advice | null {
  const act = view.refusal({ type: 'burn' }) ? undefined : 'burn';
  const peril = perilOf(view, here);
  if (peril)
    return {
      text: `${describePeril(peril, names)} Step away${act ? ', or burn it' : ''}.`,
      act,
      urgent: true,
    };
  if (view.hero!.burn.left > 0) return null;
  const hunter = view.map
    .sightings(here, 2)
    .find(
      ({ danger, vitals, cell }) =>
        danger === 'attacks' && !vitals && view.map.grid.steps(here, cell) <= 2,
    );
  if (!hunter) return null;
  const harm =
    view.champion && hunter.wound < view.champion.hp ? `bite for ${hunter.wound}` : 'kill you';
  return {
    text: `${capitalised(names.a(hunter.species.id))} could ${harm}. Keep away${act ? ', or burn' : ''}.`,
    act,
    urgent: true,
  };
}

function siegeAdvice(view: View, champion: ChampionView, homestead: HomesteadView): Advice {
  const { map, content, hero } = view;
  const { shout } = content.homestead;
  const callers = map.sightings(hero!.cell, shout.reach).filter(({ aim }) => aim === 'calling');
  const assessor = callers.some(
    ({ species }) => species.kind === 'insurer' && species.calls === 'cottage',
  );
  const away = map.placeAt(hero!.cell) !== HOME;
  // A broker on the road is the lesser trouble.
  const inEarshot = assessor || (callers.length > 0 && !(away && homestead.assessed));
  if (inEarshot && champion.mp >= shout.mp)
    return { text: 'They are within earshot. Shout!', act: 'shout', urgent: true };
  if (inEarshot) {
    return champion.pack.chivalry
      ? { text: 'You are too hoarse to shout. Eat a Chivalry crop.', act: 'pack', urgent: true }
      : { text: 'No Chivalry to shout with: shove them by walking into them.', urgent: true };
  }
  if (away) {
    const news = homestead.assessed
      ? 'They are wrecking your cottage'
      : 'Insurers are making for your cottage';
    return {
      text: `${news}${whichWay(view, homestead.cottage)}. Hurry home!`,
      act: 'travel',
      urgent: true,
    };
  }
  return homestead.assessed
    ? { text: 'Your shout carries as far as the tinted square. Get them into it.' }
    : { text: 'Insurers are on the road. Let them come within earshot.', act: 'rest' };
}

function homeAdvice(view: View, champion: ChampionView, homestead: HomesteadView): Advice | null {
  const { map, hero, content } = view;
  const atHome = map.placeAt(hero!.cell) === HOME;
  const way = whichWay(view, homestead.cottage);
  const rest = (here: string, away: string): Advice =>
    atHome ? { text: here, act: 'rest' } : { text: away, act: 'travel' };
  if (homestead.callers > 0) return siegeAdvice(view, champion, homestead);
  if (homestead.condemned)
    return rest(
      'Rest beside the cottage to rebuild it.',
      `Your cottage${way} is condemned. Go and rebuild it.`,
    );
  // Roads wind, but the insurers have a walk of their own.
  if (
    homestead.announced &&
    !atHome &&
    homestead.announced.rounds <= map.grid.steps(hero!.cell, homestead.cottage)
  ) {
    return {
      text: `Insurers call in ${counted(homestead.announced.rounds, 'round')}. Head home${way}.`,
      act: 'travel',
    };
  }
  if (champion.hp * 100 < champion.maxHp * (atHome ? 100 : 50)) {
    return rest(
      'Rest beside the cottage until you are healed.',
      `You are hurt. Rest at your cottage${way}.`,
    );
  }
  if (!atHome)
    return champion.mp * 4 < champion.maxMp && !champion.pack.chivalry
      ? { text: `Your Chivalry is low. Crops at home${way} restore it.`, act: 'travel' }
      : null;
  const crops = map.crops();
  const wanted = view.mode === 'homestead' ? content.homestead.crops.packHolds : FOR_THE_ROAD;
  const lacks = (kind: CropKind): boolean =>
    (champion.pack[kind] ?? 0) < wanted || (kind === 'chivalry' && champion.mp < champion.maxMp);
  if (crops.length === 0 && champion.seeds > 0)
    return {
      text: 'Sow your plots: crops restore the MP that duels and shouts cost.',
      act: 'tend',
    };
  if (crops.some(({ kind, ripeIn, cell }) => ripeIn === 0 && lacks(kind) && cell !== hero!.cell))
    return { text: 'Crops are grown. Harvest them, and sow again.', act: 'tend' };
  if (!homestead.announced) return null;
  const text = `Insurers call in ${counted(homestead.announced.rounds, 'round')}, from the ${SIDE_NAMES[homestead.announced.from]}.`;
  return champion.seeds > 1
    ? { text: `${text} Trees would help.`, act: 'plant' }
    : { text: `${text} Wait for them.`, act: 'rest' };
}

export function adviceFor(view: View): Advice {
  const { hero, champion, homestead, status } = view;
  if (!hero || status !== 'playing') return { text: 'The world goes on without you.' };
  const names = new Names(view.content);
  const pressing =
    dangerAdvice(view, hero.cell, names) ??
    (champion && homestead && !onTheLastStretch(view) && homeAdvice(view, champion, homestead));
  if (pressing) return pressing;
  if (!champion)
    return { text: 'Stay alive. Walk into the weak, eat guarana (!), and burn the strong.' };
  if (view.mode !== 'homestead') return questAdvice(view, champion, names);
  return { text: 'A lull. Forage for seeds under old trees, and plant defences.', act: 'plant' };
}
