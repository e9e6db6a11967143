// A careful hero's saga: one site at a time, rested, with a walk home when the reserves are gone.
import { lacksReserves } from '../../../game/advisor/means';
import { foeOf } from '../../../game/advisor/odds';
import { goalOfPlace, type Goal } from '../../../game/advisor/paths';
import { ailing } from '../../../game/advisor/peril';
import { bestSite, roundsToSpare, worthStarving, type Margins } from '../../../game/advisor/plan';
import { prospectNow } from '../../../game/advisor/prospects';
import { homeGivesMp } from '../../../game/advisor/resting';
import { cropsGrow } from '../../../game/view/legal';
import type { Sighting } from '../../../game/view/map-view';
import type { SagaView, SiteView } from '../../../game/view/saga-view';
import type { ChampionView, HomesteadView, View } from '../../../game/view/view';
import type { Command } from '../../../rules/commands';
import { grownYield } from '../../../rules/homestead/crops';
import { cacheOf } from '../../../rules/quest/finds';
import { humanOf } from '../../../rules/registry';
import type { Find } from '../../../rules/state';
import { HOME, LAIR } from '../../../rules/world';
import { firstLegal } from '../../bot';
import { huntingGround, monstersInSight } from '../../hunting';
import { march } from '../../marching';
import { starve } from '../../starving';
import { defend } from '../defending';
import { keepsToRoad } from '../detours';
import { hunters, standGround } from '../encounters';
import { cropsWanted, farm, mendCottage } from '../farming';
import { dueHome, goHome } from '../homesteading';
import { walkTo } from '../wariness';
import { answerOffer } from './offers';
import { cottageHolds, improve, insure, market, shop } from './spending';

/** The share of its HP that a fight must promise to leave it, to stand. */
const STAND = 8;
/** The share of all the MP that he can carry without which he goes home first. */
const RESERVES = { camp: 30, lord: 60, boss: 85 };
/** It plays better than the plan reckons on. */
const BOLD: Margins = {
  camp: 20,
  den: 25,
  lair: 35,
  vault: 0,
  meeting: 0,
  starves: true,
  slack: 100,
};
/** The crops of each kind that it packs for the road, and for the boss. */
const PROVISIONS = { road: 2, boss: 4 };
/** From this many steps off, it rests before a fight. */
const NEAR = 14;
/** The rounds that it goes out of its way for each. */
const DETOURS = { cache: 10, forage: 4, guarana: 3 };

/** What keeps him at home. Null when he is free to go. */
function keepHouse(
  view: View,
  champion: ChampionView,
  homestead: HomesteadView,
  forBoss: boolean,
): Command | null {
  const { map, content } = view;
  const stock = forBoss || !view.saga!.calendar?.next?.crops ? PROVISIONS.boss : PROVISIONS.road;
  const hurried = roundsToSpare(view) < -45;
  const chore =
    defend(view, champion, homestead) ??
    (homestead.condemned || hurried
      ? null
      : (mendCottage(view, champion, homestead) ?? farm(view, champion, stock)));
  if (chore) return chore;
  const wanted = cropsWanted(view, champion, stock);
  const growing =
    cropsGrow(view) &&
    map.crops().some(({ kind, ripeIn }) => kind === 'chivalry' && wanted[kind] > 0 && ripeIn > 0);
  const tired =
    champion.hp < champion.maxHp ||
    champion.armour < content.duel.armour ||
    champion.flask < content.duel.flaskCharges ||
    (champion.mp < champion.maxMp && homeGivesMp(view));
  const expecting =
    !forBoss &&
    !homestead.condemned &&
    !cottageHolds(view) &&
    (homestead.callers > 0 || (homestead.announced?.rounds ?? Infinity) < 20);
  const stays = hurried
    ? tired && !homestead.condemned
    : tired || growing || expecting || homestead.condemned;
  return stays ? goHome(view, homestead) : null;
}

function meet(view: View, champion: ChampionView, pursuers: Sighting[]): Command | null {
  const [nearest] = pursuers;
  const fresh = champion.hp * 10 >= champion.maxHp * 9;
  const near = view.map.grid.steps(view.hero!.cell, nearest!.cell) <= 3;
  // Imagining the fight is slow, and a fresh hero need not until it is at hand.
  const hpLeft = fresh && !near ? 100 : prospectNow(view, pursuers.map(foeOf)).hpLeft;
  if (hpLeft < STAND && !fresh && view.homestead) return goHome(view, view.homestead);
  return standGround(view, champion, nearest!, hpLeft) ?? walkTo(view, nearest);
}

/** When two bites would finish him, he gets his fire in first, and eats. */
function firstAid(view: View, { hp }: ChampionView): Command | null {
  const { map, hero } = view;
  if (hp > 2 * view.content.wounds.most) return null;
  const beasts = map
    .sightings(hero!.cell, 4)
    .filter(({ danger, vitals, wound }) => danger === 'attacks' && !vitals && 2 * wound >= hp);
  if (beasts.length === 0 || hero!.burn.left > 1) return null;
  const close = map.grid.steps(hero!.cell, beasts[0]!.cell) <= 2;
  const meals = (['health', 'meat', 'mushroom'] as const).map((item): Command => ({
    type: 'use',
    item,
  }));
  return firstLegal(view, close && { type: 'burn' }, close && { type: 'shout' }, ...meals, {
    type: 'heal',
  });
}

function getReady(view: View, champion: ChampionView, forBoss: boolean): Command | null {
  const { map, hero, content, saga } = view;
  const crop = grownYield(content);
  const { hp, maxHp, mp, maxMp, pack } = champion;
  const rests =
    hp < maxHp * (forBoss ? 1 : 0.92) &&
    view.adjusted('rest', content.homestead.rest.anywhere ?? 0) > 0 &&
    (saga!.calendar?.yearLeft ?? Infinity) > (forBoss ? 3 : 40) &&
    map.sightings(hero!.cell, 3).every(({ danger }) => danger !== 'attacks');
  return firstLegal(
    view,
    maxMp - mp >= crop && { type: 'use', item: 'chivalry' },
    // Game is easily had, and eating it is quicker than resting.
    maxHp - hp >= crop && !forBoss && (pack.meat ?? 0) > 1 && { type: 'use', item: 'meat' },
    maxHp - hp >= crop &&
      !forBoss &&
      champion.missingKeys.length > 1 && { type: 'use', item: 'health' },
    rests && { type: 'wait' },
  );
}

/** What lies within a few rounds of him, and is worth them. */
function pickUp(view: View, { seeds, hp, maxHp }: ChampionView): Command | null {
  const { map, hero, content } = view;
  if (keepsToRoad(view)) return null;
  const { per, most } = content.duel.powerBonus;
  const sharpens = hero!.power < humanOf(content).power + per * most;
  const worthOf = (find: Find): number => {
    if (find.kind === 'cache')
      return cacheOf(content, find.discovery).needsFire ? 0 : DETOURS.cache;
    return (find.kind === 'seeds' ? seeds < 9 : hp + 15 < maxHp) ? DETOURS.forage : 0;
  };
  const lures = [
    ...map.finds().map((find) => ({ cell: find.cell, rounds: worthOf(find) })),
    ...map
      .sightings(
        hero!.cell,
        DETOURS.guarana,
        (species) => sharpens && species.kind === 'plant' && species.strengthens > 0,
      )
      .map(({ cell }) => ({ cell, rounds: DETOURS.guarana })),
  ];
  for (const { cell, rounds } of lures) {
    const step =
      rounds > 0 && map.grid.steps(hero!.cell, cell) <= rounds && march(view, { cell }, rounds);
    if (step) return step;
  }
  return null;
}

function goalAt(
  view: View,
  champion: ChampionView,
  site: SiteView | null,
  forBoss: boolean,
): Goal | null | undefined {
  const quarry = monstersInSight(view).find((one) =>
    site ? one.site === site.id : champion.missingKeys.includes(one.species.id),
  );
  return (
    quarry ??
    (site ? { cell: site.post, range: 1 } : forBoss ? goalOfPlace(view, LAIR) : null) ??
    monstersInSight(view)[0] ??
    huntingGround(view, (id) => champion.missingKeys.includes(id))
  );
}

export function sagaMove(view: View, champion: ChampionView, saga: SagaView): Command | null {
  const { map, homestead, hero } = view;
  if (saga.offer) return answerOffer(view, saga.offer);
  const cleansing = ailing(view) > 12 && firstLegal(view, { type: 'heal' });
  const aid = cleansing || firstAid(view, champion);
  if (aid) return aid;

  const atHome = map.placeAt(hero!.cell) === HOME;
  const pursuers = atHome ? [] : hunters(view);
  if (pursuers.length > 0) return meet(view, champion, pursuers);
  if (saga.calendar?.yearLeft === 0) return { type: 'wait' };

  const site = bestSite(view, BOLD);
  const forBoss = !site && champion.missingKeys.length === 0;
  const purchase =
    shop(view, champion, forBoss) ??
    (homestead && (insure(view, champion) ?? (homestead.beside ? improve(view, champion) : null)));
  if (purchase) return purchase;

  const fight = forBoss ? 'boss' : site?.row.kind === 'den' ? 'lord' : 'camp';
  if (homestead && atHome) {
    const chore = keepHouse(view, champion, homestead, forBoss);
    if (chore) return chore;
  } else if (homestead) {
    const spare = roundsToSpare(view);
    const called = !forBoss && spare > 0 && dueHome(view, homestead) && !cottageHolds(view);
    if (called || (spare > -70 && lacksReserves(view, RESERVES[fight])))
      return defend(view, champion, homestead) ?? goHome(view, homestead);
  }

  const errand =
    walkTo(
      view,
      map.finds().find(({ kind }) => kind === 'key'),
    ) ??
    pickUp(view, champion) ??
    walkTo(view, market(view, champion, forBoss)) ??
    walkTo(
      view,
      map.finds().find((find) => find.kind === 'cache' && find.discovery === site?.id),
    );
  if (errand) return errand;

  const goal = goalAt(view, champion, site, forBoss);
  const near = goal && map.grid.steps(hero!.cell, goal.cell) <= (forBoss ? 1 : NEAR);
  return (
    (near ? getReady(view, champion, forBoss) : null) ??
    (site && worthStarving(view, site, BOLD) ? starve(view, site) : null) ??
    walkTo(view, goal) ??
    walkTo(view, site && { cell: site.post, range: 0 })
  );
}
