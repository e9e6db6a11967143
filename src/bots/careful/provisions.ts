// What it buys, eats and picks on the road.
import type { ChampionView, View } from '../../game/view/view';
import { goalOfPlace, route, stepTo, type Goal } from '../../game/view/wayfinding';
import type { Command } from '../../rules/commands';
import { humanOf } from '../../rules/registry';
import { PEDLAR } from '../../rules/world';
import { firstLegal } from '../bot';

/** He cannot see from afar that the stall is sold out, so in one such spell of four he does without. */
const MARKET_SPELL = 500;
/** The most that a detour for guarana may cost, as `route` counts it. */
const GUARANA_DETOUR = 15;

/** Stars go on the first blows that come, so he buys them only on his way to the Dragon. */
export function buy(view: View, { kits }: ChampionView, forDragon: boolean): Command | null {
  if (!view.pedlar?.stock) return null;
  return firstLegal(
    view,
    forDragon && { type: 'buy', item: 'star' },
    kits === 0 && { type: 'buy', item: 'kit' },
    forDragon && { type: 'buy', item: 'mushroom' },
    { type: 'buy', item: 'shell' },
  );
}

/** The pedlar, if the hero has not yet been to him for the Dragon's sake. */
export function market(view: View, { pack, coins }: ChampionView): Goal | null {
  const supplied = pack.star || pack.mushroom || coins < view.content.items.star.price;
  const doesWithout = Math.floor(view.round / MARKET_SPELL) % 4 === 3;
  return supplied || doesWithout ? null : goalOfPlace(view, PEDLAR);
}

/** Fills the gauges from the pack, wasting little. At the gate there is nothing to save it for. */
export function refresh(view: View, champion: ChampionView, atGate: boolean): Command | null {
  const { hp, maxHp, mp, maxMp, armour, pack } = champion;
  const { duel, homestead, items } = view.content;
  const lacks = (missing: number, portion: number): boolean => missing >= (atGate ? 1 : portion);
  const crop = homestead.crops.yields[2];
  const spareMp = mp + crop * (pack.chivalry ?? 0) - duel.heal.mp;
  // The last mushroom is how he knows that he has been to the pedlar.
  const mushrooms = (pack.mushroom ?? 0) > 1;
  return firstLegal(
    view,
    lacks(maxMp - mp, crop) && { type: 'use', item: 'chivalry' },
    mushrooms && lacks(maxHp - hp, items.mushroom.heals) && { type: 'use', item: 'mushroom' },
    lacks(maxHp - hp, crop) && { type: 'use', item: 'health' },
    lacks(maxHp - hp, duel.heal.hp) && (spareMp >= maxMp || 2 * hp < maxHp) && { type: 'heal' },
    armour * (atGate ? 1.5 : 4) < duel.armour && { type: 'repair' },
  );
}

/** Steps toward guarana that is close by, while more power would still sharpen his weapon. */
export function graze(view: View): Command | null {
  const { map, hero, content } = view;
  const { per, most } = content.duel.powerBonus;
  if (hero!.power > humanOf(content).power + per * most) return null;
  const plant = map.grid.square(hero!.cell, GUARANA_DETOUR / 3).filter((cell) => {
    const species = map.species(cell);
    return species?.kind === 'plant' && species.strengthens > 0;
  });
  const ways = plant.flatMap((cell) => [route(view, { cell }, false, GUARANA_DETOUR) ?? []]);
  const [way] = ways.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
  return firstLegal(view, stepTo(view, way?.[0]));
}
