// What to do next in a saga.
import type { ChampionView, View } from '../view/view';
import type { NextAdvice } from './next-step';
import { nextSite, surplusAt, worthStarving } from './plan';
import { prospectRested } from './prospects';
import { isTired, questAdvice } from './quest-advice';
import { restHealsAnywhere } from './resting';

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
