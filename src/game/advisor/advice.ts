import type { Cell } from '../../core/grid';
import type { CropKind } from '../../rules/hero/pack';
import { HOME } from '../../rules/world';
import { cropsGrow } from '../view/legal';
import type { ChampionView, HomesteadView, View } from '../view/view';
import { flamesAhead } from './fire';
import type { NextAdvice } from './next-step';
import { ailing, perilOf } from './peril';
import { onTheLastStretch, questAdvice } from './quest-advice';
import { sagaAdvice } from './saga-advice';

/** With this many crops of each kind in his pack, a hero on a quest has farmed enough. */
const FOR_THE_ROAD = 2;

function dangerAdvice(view: View, here: Cell): NextAdvice | null {
  const { map, hero } = view;
  const canBurn = !view.refusal({ type: 'burn' });
  const peril = perilOf(view, here);
  if (peril?.certain && peril.species) return { why: 'peril', peril, canBurn };
  if (view.saga && hero!.burn.left === 0 && flamesAhead(view).has(here)) return { why: 'in-fire' };
  const harm = ailing(view);
  if (harm > 0 && 2 * harm >= view.champion!.hp) return { why: 'ailing', harm };
  if (hero!.burn.left > 0) return null;
  const hunter = map
    .sightings(here, 2)
    .find(
      ({ danger, vitals, cell }) =>
        danger === 'attacks' && !vitals && map.grid.steps(here, cell) <= 2,
    );
  return hunter ? { why: 'stalked', hunter, canBurn } : null;
}

function siegeAdvice(view: View, champion: ChampionView, homestead: HomesteadView): NextAdvice {
  const { map, content, hero } = view;
  const { shout } = content.homestead;
  const { cottage: cell, assessed } = homestead;
  const callers = map.sightings(hero!.cell, shout.reach).filter(({ aim }) => aim === 'calling');
  const assessor = callers.some(
    ({ species }) => species.kind === 'insurer' && species.calls === 'cottage',
  );
  const away = map.placeAt(hero!.cell) !== HOME;
  // A broker on the road is the lesser trouble.
  const inEarshot = assessor || (callers.length > 0 && !(away && assessed));
  const cover =
    callers.length > 0 &&
    callers.every(({ cell }) => map.isCovered(cell)) &&
    map
      .sightings(hero!.cell, 8)
      .find(
        ({ species, aim }) => aim === 'calling' && species.kind === 'insurer' && species.shields,
      );
  if (cover) return { why: 'see-off-actuary', species: cover.species.id };
  if (inEarshot && champion.mp >= shout.mp) return { why: 'shout' };
  if (inEarshot) return { why: champion.pack.chivalry ? 'eat-to-shout' : 'shove' };
  if (away) return { why: 'hurry-home', cell, assessed };
  return { why: assessed ? 'get-in-earshot' : 'let-them-come' };
}

function farmAdvice(view: View, champion: ChampionView): NextAdvice | null {
  const { map, hero, content } = view;
  const crops = map.crops();
  const wanted = view.mode === 'homestead' ? content.homestead.crops.packHolds : FOR_THE_ROAD;
  const lacks = (kind: CropKind): boolean =>
    (champion.pack[kind] ?? 0) < wanted || (kind === 'chivalry' && champion.mp < champion.maxMp);
  if (crops.length === 0 && champion.seeds > 0 && cropsGrow(view)) return { why: 'sow' };
  return crops.some(({ kind, ripeIn, cell }) => ripeIn === 0 && lacks(kind) && cell !== hero!.cell)
    ? { why: 'harvest' }
    : null;
}

function homeAdvice(
  view: View,
  champion: ChampionView,
  homestead: HomesteadView,
): NextAdvice | null {
  const { map, hero } = view;
  const { cottage: cell, announced } = homestead;
  const atHome = map.placeAt(hero!.cell) === HOME;
  if (homestead.callers > 0) return siegeAdvice(view, champion, homestead);
  if (homestead.condemned) return { why: 'rebuild', cell, atHome };
  // Roads wind, but the insurers have a walk of their own.
  if (announced && !atHome && announced.rounds <= map.grid.steps(hero!.cell, cell)) {
    if (view.saga?.policies.length) return { why: 'answer-wave', rounds: announced.rounds };
    return { why: 'wave-is-due', cell, rounds: announced.rounds };
  }
  const restsAnywhere = view.content.homestead.rest.anywhere !== undefined;
  const worn =
    restsAnywhere &&
    (champion.armour < view.content.duel.armour || champion.flask < view.content.duel.flaskCharges);
  if (
    atHome
      ? champion.hp < champion.maxHp || worn
      : !restsAnywhere && 2 * champion.hp < champion.maxHp
  )
    return { why: 'heal', cell, atHome };
  if (!atHome)
    return champion.mp * 4 < champion.maxMp &&
      !champion.pack.chivalry &&
      !(restsAnywhere && champion.flask * champion.heroClass.flask.mp > 0)
      ? { why: 'low-mp', cell }
      : null;
  return (
    farmAdvice(view, champion) ??
    (announced && { why: 'await-wave', ...announced, canPlant: champion.seeds > 1 })
  );
}

export function nextAdvice(view: View): NextAdvice {
  const { hero, champion, homestead, status } = view;
  if (!hero || status !== 'playing') return { why: 'game-over' };
  const { saga } = view;
  const danger = dangerAdvice(view, hero.cell);
  if (danger || saga?.offer) return danger ?? { why: 'offer' };
  if (saga?.calendar?.yearLeft === 0) return { why: 'boss-coming' };
  const inSaga = view.mode === 'saga' && sagaAdvice(view, champion!);
  if (inSaga && inSaga.why === 'hunted') return inSaga;
  const pressing =
    champion && homestead && !onTheLastStretch(view) && homeAdvice(view, champion, homestead);
  if (pressing) return pressing;
  if (!champion) return { why: 'stay-alive' };
  if (inSaga) return inSaga;
  return view.mode === 'homestead' ? { why: 'lull' } : questAdvice(view, champion);
}
