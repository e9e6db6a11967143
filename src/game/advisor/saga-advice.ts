// What to do next in a saga.
import { HOME } from '../../rules/world';
import type { ChampionView, View } from '../view/view';
import { lacksReserves } from './means';
import type { NextAdvice } from './next-step';
import { nextSite, roundsToSpare, surplusAt, worthStarving } from './plan';
import { prospectRested } from './prospects';
import { isTired, questAdvice } from './quest-advice';
import { restHealsAnywhere } from './resting';

/** The share of all the MP that he can carry without which he should not pick a fight. */
const RESERVES = { camp: 35, den: 70 };
/** The steps from a fight at which he should get ready for it. */
const NEAR = 12;

export function sagaAdvice(view: View, champion: ChampionView): NextAdvice {
  const { map, content, hero, homestead } = view;
  const key = map.finds().find((find) => find.kind === 'key');
  if (key) return { why: 'pick-up-key', key: key.key, cell: key.cell };
  if (isTired(champion) && restHealsAnywhere(view)) return { why: 'rest-here' };
  if (isTired(champion) && homestead)
    return { why: 'heal', cell: homestead.cottage, atHome: false };
  if (champion.armour <= 2 && champion.kits === 0 && homestead)
    return { why: 'bare', cell: homestead.cottage };
  const site = nextSite(view);
  if (!site)
    return champion.missingKeys.length > 0 ? { why: 'find-keys' } : questAdvice(view, champion);
  const guarded = site.guards.length > 0;
  const reserves = site.row.kind === 'den' ? RESERVES.den : RESERVES.camp;
  if (
    guarded &&
    homestead &&
    map.placeAt(hero!.cell) !== HOME &&
    roundsToSpare(view) > 0 &&
    lacksReserves(view, reserves)
  )
    return { why: 'stock-up', cell: homestead.cottage, site };
  const near = guarded && map.grid.steps(hero!.cell, site.post) <= NEAR;
  if (
    near &&
    site.row.kind === 'den' &&
    champion.hp * 10 < champion.maxHp * 9 &&
    restHealsAnywhere(view)
  )
    return { why: 'rest-here' };
  if (
    near &&
    champion.pack.chivalry &&
    champion.mp + content.homestead.crops.yields[2] <= champion.maxMp
  )
    return { why: 'eat-first' };
  const { range = 0 } = site.guards[0]?.species.larder ?? {};
  if (map.grid.range(hero!.cell, site.post) <= range + 2 && worthStarving(view, site))
    return { why: 'starve', site, surplus: surplusAt(site) };
  const inSight =
    site.guards.length > 0 &&
    map.sightings(hero!.cell, content.valley.sight).some((one) => one.site === site.id);
  return inSight
    ? { why: 'at-site', site }
    : { why: 'go-to-site', site, safe: prospectRested(content, champion, site.guards).won };
}
