// Coins, and the insurers' policies.
import { least } from '../../../core/arithmetic';
import { homeHasMp } from '../../../game/advisor/means';
import { goalOfPlace, type Goal } from '../../../game/advisor/paths';
import { anchorOf, roundsToSpare } from '../../../game/advisor/plan';
import { homeGivesMp } from '../../../game/advisor/resting';
import type { ChampionView, View } from '../../../game/view/view';
import type { Command } from '../../../rules/commands';
import type { Building, Policy } from '../../../rules/homestead/tables';
import { PEDLAR } from '../../../rules/world';
import { firstLegal } from '../../bot';
import { dueHome } from '../homesteading';
import { ANOTHER_OFFER, giftWorth } from './offers';
import { buildWorth, relicGain, yearAhead } from './worth';

/** The HP that he wants for each coin, and that a step of a detour costs him. */
const A_COIN = 1.3;
const A_STEP = 0.5;
/** What MP at home is worth when no crop could give him any. */
const ONLY_MP = 60;

function buildingGain(view: View, champion: ChampionView, { id, then }: Building): number {
  const buildings = [...(champion.buildings ?? []), id];
  const waters = homeGivesMp({ ...view, champion: { ...champion, buildings } }) && !homeHasMp(view);
  return (
    (waters ? ONLY_MP : 0) +
    (then ? ANOTHER_OFFER : 0) +
    buildWorth(view, { ...champion, buildings }) -
    buildWorth(view, champion)
  );
}

/** The building that gives most for its price, unless a much better one is worth saving for. */
export function improve(view: View, champion: ChampionView): Command | null {
  const build = ({ id }: Building): Command => ({ type: 'build', building: id });
  const unbuilt = (view.content.buildings ?? []).filter(
    ({ id }) => !champion.buildings?.includes(id),
  );
  if (unbuilt.every((building) => view.refusal(build(building)))) return null;
  const reach = champion.coins + 14 * yearAhead(view);
  const profit = (building: Building): number =>
    buildingGain(view, champion, building) - A_COIN * building.cost;
  const best = least(
    unbuilt.filter(({ cost }) => cost <= reach),
    (building) => -profit(building),
  )!;
  return profit(best) > 0 ? firstLegal(view, build(best)) : null;
}

/** What the pedlar's relic would be worth beyond its price. Null if he cannot pay. */
function bargain(view: View, { coins }: ChampionView): { gain: number; drop?: string } | null {
  const { pedlar } = view;
  if (!pedlar?.relic || coins < pedlar.price('relic')) return null;
  const { gain, drop } = relicGain(view, pedlar.relic);
  return { gain: gain - 2 * A_COIN * pedlar.price('relic'), drop };
}

export function shop(view: View, champion: ChampionView, forBoss: boolean): Command | null {
  if (!view.pedlar?.stock) return null;
  const relic = bargain(view, champion);
  return firstLegal(
    view,
    !!relic &&
      relic.gain > 0 &&
      (relic.drop ? { type: 'drop', relic: relic.drop } : { type: 'buy', item: 'relic' }),
    champion.kits < 2 && { type: 'buy', item: 'kit' },
    forBoss && { type: 'buy', item: 'shell' },
    forBoss && { type: 'buy', item: 'star' },
    forBoss && { type: 'buy', item: 'mushroom' },
  );
}

/** The pedlar, if the walk would pay. His stars, which are known from afar, tell whether he has been there for the boss. */
export function market(view: View, champion: ChampionView, forBoss: boolean): Goal | null {
  const { pedlar, map } = view;
  if (!pedlar) return null;
  const steps = map.grid.steps(anchorOf(view), pedlar.cell);
  const stocksUp = forBoss && pedlar.stars > 0 && champion.coins >= 2 * pedlar.price('star');
  const wanted = stocksUp || (bargain(view, champion)?.gain ?? 0) > A_STEP * steps;
  return wanted && roundsToSpare(view) > steps - (forBoss ? 30 : 0)
    ? goalOfPlace(view, PEDLAR)
    : null;
}

/** Whether his buildings would hold the cottage without him. */
export function cottageHolds(view: View): boolean {
  return view.adjusted('watchdog', 0) > 0;
}

/** When a wave is due he weighs each policy against the walk home and back. */
export function insure(view: View, champion: ChampionView): Command | null {
  const { map, hero, homestead, saga } = view;
  const { policies } = saga!;
  if (policies.length === 0 || !dueHome(view, homestead!)) return null;
  const gain = ({ id, do: gives = {} }: Policy): number =>
    giftWorth(view, gives) +
    buildWorth(view, { ...champion, policies: [...(champion.policies ?? []), id] }) -
    buildWorth(view, champion);
  const best = least(policies, (policy) => -gain(policy))!;
  const walk = cottageHolds(view)
    ? 0
    : A_STEP * (20 + map.grid.steps(hero!.cell, homestead!.cottage));
  const pay = giftWorth(view, { coins: view.content.homestead.waves.campaign.pays ?? 0 });
  return gain(best) + walk > pay ? { type: 'sign', n: policies.indexOf(best) + 1 } : null;
}
