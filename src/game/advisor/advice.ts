import { least } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import type { CropKind } from '../../rules/hero/goods';
import { HOME } from '../../rules/world/place-names';
import type { ModeName } from '../modes/mode';
import type { ChampionView, HomesteadView, View } from '../view/view';
import { flamesAhead } from './fire';
import { canPlant, canSow, homeHasMp } from './means';
import type { NextAdvice } from './next-step';
import { inKnownAura } from './paths';
import { ailing, perilOf } from './peril';
import { huntedAdvice, onTheLastStretch, questAdvice } from './quest-advice';
import { needsRest, restHealsAnywhere } from './resting';

/** With this many crops of each kind in his pack, a hero on a quest has farmed enough. */
const FOR_THE_ROAD = 2;

/** A ripe crop this near is a better answer to insurers than shoving them. */
const CROP_IN_REACH = 6;

function cureOf(view: View): 'heal' | 'eat' | null {
  if (!view.refusal({ type: 'heal' })) return 'heal';
  const foods = ['health', 'mushroom'] as const;
  return foods.some((item) => !view.refusal({ type: 'use', item })) ? 'eat' : null;
}

function hoarseAdvice(view: View): NextAdvice {
  const { map, hero } = view;
  if (!view.refusal({ type: 'use', item: 'chivalry' })) return { why: 'eat-to-shout' };
  const steps = ({ cell }: { cell: Cell }): number => map.grid.steps(hero!.cell, cell);
  const ripe = map
    .crops()
    .filter(({ kind, ripeIn, cell }) => kind === 'chivalry' && ripeIn === 0 && !map.sighting(cell));
  const crop = least(ripe, steps);
  return crop && steps(crop) <= CROP_IN_REACH
    ? { why: 'harvest-to-shout', cell: crop.cell }
    : { why: 'shove' };
}

function dangerAdvice(view: View, here: Cell): NextAdvice | null {
  const { map, hero } = view;
  const canBurn = !view.refusal({ type: 'burn' });
  const peril = perilOf(view, here);
  if (peril?.certain && peril.species) return { why: 'peril', peril, canBurn };
  if (hero!.burn.left === 0 && flamesAhead(view).has(here)) return { why: 'in-fire' };
  if (view.saga && hero!.burn.left === 0 && inKnownAura(map, here) && ailing(view) > 0)
    return { why: 'in-aura', canBurn };
  const harm = ailing(view);
  if (harm > 0 && 2 * harm >= view.champion!.hp) return { why: 'ailing', harm, cure: cureOf(view) };
  if (hero!.burn.left > 0 || view.saga?.sheltered) return null;
  const hunter = map
    .sightings(here, 2)
    .find(
      ({ danger, vitals, cell }) =>
        danger === 'attacks' && !vitals && map.grid.steps(here, cell) <= 2,
    );
  return hunter ? { why: 'stalked', hunter, canBurn } : null;
}

function siegeAdvice(view: View, homestead: HomesteadView): NextAdvice {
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
  if (inEarshot) return view.refusal({ type: 'shout' }) ? hoarseAdvice(view) : { why: 'shout' };
  if (away) return { why: 'hurry-home', cell, assessed };
  return { why: assessed ? 'get-in-earshot' : 'let-them-come' };
}

/** He has farmed enough with `wanted` crops of each kind in his pack. */
function farmAdvice(view: View, champion: ChampionView, wanted: number): NextAdvice | null {
  const { map, hero } = view;
  const crops = map.crops();
  const lacks = (kind: CropKind): boolean =>
    (champion.pack[kind] ?? 0) < wanted || (kind === 'chivalry' && champion.mp < champion.maxMp);
  if (crops.length === 0 && canSow(view)) return { why: 'sow' };
  return crops.some(({ kind, ripeIn, cell }) => ripeIn === 0 && lacks(kind) && cell !== hero!.cell)
    ? { why: 'harvest' }
    : null;
}

function homeAdvice(view: View, champion: ChampionView, wanted: number): NextAdvice | null {
  const { map, hero, homestead } = view;
  if (!homestead) return null;
  const { cottage: cell, announced } = homestead;
  const atHome = map.placeAt(hero!.cell) === HOME;
  if (homestead.callers > 0) return siegeAdvice(view, homestead);
  if (homestead.condemned) return { why: 'rebuild', cell, atHome };
  // Roads wind, but the insurers have a walk of their own.
  if (announced && !atHome && announced.rounds <= map.grid.steps(hero!.cell, cell))
    return { why: 'wave-is-due', cell, rounds: announced.rounds };
  const restsAnywhere = restHealsAnywhere(view);
  const worn = view.content.homestead.rest.anywhere !== undefined && needsRest(view);
  if (
    atHome
      ? champion.hp < champion.maxHp || worn
      : !restsAnywhere && 2 * champion.hp < champion.maxHp
  )
    return { why: 'heal', cell, atHome };
  if (!atHome)
    return champion.mp * 4 < champion.maxMp &&
      !champion.pack.chivalry &&
      homeHasMp(view) &&
      !(restsAnywhere && champion.flask * champion.heroClass.flask.mp > 0)
      ? { why: 'low-mp', cell }
      : null;
  return (
    farmAdvice(view, champion, wanted) ??
    (announced && {
      why: 'await-wave',
      ...announced,
      canPlant: champion.seeds > 1 && canPlant(view),
    })
  );
}

function homesteadAdvice(view: View, champion: ChampionView): NextAdvice {
  const { packHolds } = view.content.homestead.crops;
  return (
    huntedAdvice(view) ??
    homeAdvice(view, champion, packHolds) ?? { why: 'lull', canPlant: canPlant(view) }
  );
}

function campaignAdvice(view: View, champion: ChampionView): NextAdvice {
  return (
    huntedAdvice(view) ??
    (onTheLastStretch(view, champion) ? null : homeAdvice(view, champion, FOR_THE_ROAD)) ??
    questAdvice(view, champion)
  );
}

/** What each mode asks of a hero with hit points, when nothing threatens him. */
const ADVICE: Record<ModeName, (view: View, champion: ChampionView) => NextAdvice> = {
  campaign: campaignAdvice,
  homestead: homesteadAdvice,
  saga: (_, { missingKeys }) => ({ why: missingKeys.length > 0 ? 'find-keys' : 'lair-open' }),
  duel: (view, champion) => huntedAdvice(view) ?? questAdvice(view, champion),
  classic: () => ({ why: 'stay-alive' }),
};

export function nextAdvice(view: View): NextAdvice {
  const { hero, champion, saga, status, mode } = view;
  if (!hero || status !== 'playing') return { why: 'game-over' };
  const danger = dangerAdvice(view, hero.cell);
  if (danger || saga?.offer) return danger ?? { why: 'offer' };
  return champion ? ADVICE[mode](view, champion) : { why: 'stay-alive' };
}
