// What to do next in a saga.
import type { Cell } from '../../core/grid';
import { grownYield } from '../../rules/homestead/crops';
import { HOME, LAIR } from '../../rules/world';
import type { ChampionView, View } from '../view/view';
import { lacksReserves } from './means';
import type { NextAdvice } from './next-step';
import { nextSite, roundsToSpare, surplusAt, worthStarving } from './plan';
import { prospectRested } from './prospects';
import { isTired, questAdvice } from './quest-advice';
import { restHealsAnywhere } from './resting';

/** The share of all the MP that he can carry without which he should not pick a fight. */
const RESERVES = { camp: 35, den: 70, lair: 80 };
/** The steps from a fight at which he should get ready for it. */
const NEAR = 12;

/** The rounds by which he may overrun his plan for the sake of meeting the boss with full reserves. */
const GRACE = 70;

/** Whatever he should see to before a fight at a place: his reserves from afar, and his gauges when he is near. */
function readying(
  view: View,
  champion: ChampionView,
  fight: keyof typeof RESERVES,
  place: string,
  cell: Cell,
): NextAdvice | null {
  const { map, content, hero, homestead } = view;
  const hasTime = roundsToSpare(view) > (fight === 'camp' ? 0 : -GRACE);
  if (
    homestead &&
    map.placeAt(hero!.cell) !== HOME &&
    hasTime &&
    lacksReserves(view, RESERVES[fight])
  )
    return { why: 'stock-up', cell: homestead.cottage, place };
  if (map.grid.steps(hero!.cell, cell) > NEAR) return null;
  if (fight !== 'camp' && champion.hp * 10 < champion.maxHp * 9 && restHealsAnywhere(view))
    return { why: 'rest-here' };
  const hungry = champion.mp + grownYield(content) <= champion.maxMp;
  return hungry && champion.pack.chivalry ? { why: 'eat-first' } : null;
}

/** He is told only when there is nothing dearer to save for. */
function canBuildAny(view: View, { coins, buildings = [] }: ChampionView): boolean {
  const unbuilt = (view.content.buildings ?? []).filter(({ id }) => !buildings.includes(id));
  return (
    view.homestead?.condemned === false &&
    unbuilt.length > 0 &&
    unbuilt.every(({ cost }) => cost <= coins)
  );
}

export function sagaAdvice(view: View, champion: ChampionView): NextAdvice {
  const { map, content, hero, homestead } = view;
  if (map.placeAt(hero!.cell) === HOME && canBuildAny(view, champion)) return { why: 'build' };
  const key = map.finds().find((find) => find.kind === 'key');
  if (key) return { why: 'pick-up-key', key: key.key, cell: key.cell };
  if (isTired(champion) && restHealsAnywhere(view)) return { why: 'rest-here' };
  if (isTired(champion) && homestead)
    return { why: 'heal', cell: homestead.cottage, atHome: false };
  if (champion.armour <= 2 && champion.kits === 0 && homestead)
    return { why: 'bare', cell: homestead.cottage };
  const site = nextSite(view);
  if (!site) {
    if (champion.missingKeys.length > 0) return { why: 'find-keys' };
    const lair = map.places().find(({ id }) => id === LAIR);
    return (
      (lair && readying(view, champion, 'lair', LAIR, lair.centre)) ?? questAdvice(view, champion)
    );
  }
  const fight = site.row.kind === 'den' ? 'den' : 'camp';
  const first = site.guards.length > 0 && readying(view, champion, fight, site.id, site.post);
  if (first) return first;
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
