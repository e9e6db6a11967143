// What to do next in a saga.
import type { ChampionView, View } from '../view/view';
import type { NextAdvice } from './next-step';
import { nextSite } from './plan';
import { prospectRested } from './prospects';
import { questAdvice } from './quest-advice';

/** The share of his HP under which he should rest before he picks a fight. */
const TIRED = 75;

export function sagaAdvice(view: View, champion: ChampionView): NextAdvice {
  const { map, content, hero, homestead } = view;
  const hunter = map
    .sightings(hero!.cell, content.valley.sight)
    .find(({ aim }) => aim === 'hunting');
  if (hunter) return { why: 'hunted', species: hunter.species.id };
  const key = map.finds().find((find) => find.kind === 'key');
  if (key) return { why: 'pick-up-key', key: key.key, cell: key.cell };
  if (champion.hp * 100 < champion.maxHp * TIRED) return { why: 'rest-here' };
  if (champion.armour <= 2 && champion.kits === 0 && homestead)
    return { why: 'bare', cell: homestead.cottage };
  const site = nextSite(view);
  if (!site)
    return champion.missingKeys.length > 0 ? { why: 'find-keys' } : questAdvice(view, champion);
  const inSight =
    site.guards.length > 0 &&
    map.sightings(hero!.cell, content.valley.sight).some((one) => one.site === site.id);
  return inSight
    ? { why: 'at-site', site }
    : { why: 'go-to-site', site, safe: prospectRested(content, champion, site.guards).won };
}
