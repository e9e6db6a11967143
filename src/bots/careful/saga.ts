// A careful hero's saga: one site at a time, rested, with a walk home when the reserves are gone.
import { foeOf } from '../../game/advisor/odds';
import { goalOfPlace, reached, type Goal } from '../../game/advisor/paths';
import { ailing } from '../../game/advisor/peril';
import { nextSite } from '../../game/advisor/plan';
import { prospectNow } from '../../game/advisor/prospects';
import type { Sighting } from '../../game/view/map-view';
import type { SagaView } from '../../game/view/saga-view';
import type { ChampionView, View } from '../../game/view/view';
import type { Command } from '../../rules/commands';
import { HOME, LAIR, PEDLAR } from '../../rules/world';
import { firstLegal } from '../bot';
import { huntingGround, monstersInSight } from '../hunting';
import { answerOffer } from './choosing';
import { detour } from './detours';
import { hunters, standGround } from './encounters';
import { canFarm } from './farming';
import { dueHome, goHome, keepHouse } from './homesteading';
import { refresh } from './provisions';
import { approach } from './wariness';

/** The share of its HP that a fight must promise to leave it, to stand. */
const STAND = 8;

const walkTo = (view: View, goal: Goal | null | undefined): Command | null =>
  goal && !reached(view, goal, view.hero!.cell) ? approach(view, goal) : null;

/** All the MP that he could bring to a duel. */
function mpInHand({ content }: View, { mp, flask, heroClass, pack }: ChampionView): number {
  return mp + flask * heroClass.flask.mp + (pack.chivalry ?? 0) * content.homestead.crops.yields[2];
}

/** Whether he lacks what only home can give. Resting where he stands cures the rest. */
function needsHome(view: View, champion: ChampionView, big: boolean): boolean {
  const { armour, kits, flask, maxMp, heroClass } = champion;
  const { duel } = view.content;
  const bare = armour + kits * duel.armour < (big ? duel.armour : 5);
  const full = maxMp + duel.flaskCharges * heroClass.flask.mp;
  const curable = (heroClass.flask.mp > 0 && flask < duel.flaskCharges) || canFarm(view, champion);
  return bare || (curable && mpInHand(view, champion) < full * (big ? 0.7 : 0.3));
}

function shop(view: View, { kits }: ChampionView, forBoss: boolean): Command | null {
  if (!view.pedlar?.stock) return null;
  return firstLegal(
    view,
    forBoss && { type: 'buy', item: 'star' },
    kits < 3 && { type: 'buy', item: 'kit' },
    { type: 'buy', item: 'shell' },
    { type: 'buy', item: 'mushroom' },
  );
}

/** The pedlar, while a full purse shows that he has not been to him, and the stall is on his way. */
function market(view: View, { coins, pack }: ChampionView, forBoss: boolean): Goal | null {
  const { pedlar, map, hero, content } = view;
  if (!pedlar || coins < 6 || (pack.shell ?? 0) >= 3) return null;
  const soldOut = pedlar.sold >= content.pedlar.stock.shell;
  return !soldOut && (forBoss || map.grid.steps(hero!.cell, pedlar.cell) < 14)
    ? goalOfPlace(view, PEDLAR)
    : null;
}

function meet(view: View, champion: ChampionView, pursuers: Sighting[]): Command | null {
  const [nearest] = pursuers;
  const { hpLeft } = prospectNow(view, pursuers.map(foeOf));
  const fresh = champion.hp * 10 >= champion.maxHp * 9;
  if (hpLeft < STAND && !fresh && view.homestead) return goHome(view, view.homestead);
  return standGround(view, champion, nearest!, hpLeft) ?? walkTo(view, nearest);
}

export function sagaMove(view: View, champion: ChampionView, saga: SagaView): Command | null {
  const { map, homestead, hero } = view;
  if (saga.offer) return answerOffer(view, saga.offer);
  const cleansing = ailing(view) > 12 && firstLegal(view, { type: 'heal' });
  if (cleansing) return cleansing;
  const atHome = map.placeAt(hero!.cell) === HOME;
  const pursuers = atHome ? [] : hunters(view);
  if (pursuers.length > 0) return meet(view, champion, pursuers);

  const site = nextSite(view);
  const forBoss = !site && champion.missingKeys.length === 0;
  const big = forBoss || site?.row.kind === 'den';
  const purchase = shop(view, champion, forBoss);
  if (purchase) return purchase;
  if (homestead && (atHome || (!forBoss && dueHome(view, homestead)))) {
    const chore = keepHouse(view, champion, homestead);
    if (chore) return chore;
  } else if (homestead && needsHome(view, champion, big)) {
    return goHome(view, homestead);
  }
  const key = walkTo(
    view,
    map.finds().find(({ kind }) => kind === 'key'),
  );
  const errand =
    key ?? walkTo(view, market(view, champion, forBoss)) ?? detour(view, champion, false);
  if (errand) return errand;

  const quarry = monstersInSight(view).find((one) =>
    site ? one.site === site.id : champion.missingKeys.includes(one.species.id),
  );
  const goal =
    quarry ??
    (site ? { cell: site.centre, range: 1 } : forBoss ? goalOfPlace(view, LAIR) : null) ??
    monstersInSight(view)[0] ??
    huntingGround(view, (id) => champion.missingKeys.includes(id));
  if (goal && map.grid.steps(hero!.cell, goal.cell) <= (forBoss ? 1 : 12)) {
    const meal = refresh(
      view,
      { ...champion, armour: forBoss ? champion.armour : Infinity },
      false,
    );
    if (meal && meal.type !== 'heal' && !(meal.type === 'use' && meal.item !== 'chivalry'))
      return meal;
    if (
      champion.hp < champion.maxHp &&
      map.sightings(hero!.cell, 3).every(({ danger }) => danger !== 'attacks')
    )
      return { type: 'wait' };
  }
  return walkTo(view, goal) ?? walkTo(view, site && { cell: site.centre, range: 0 });
}
