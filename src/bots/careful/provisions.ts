// What it buys and eats on the road.
import { goalOfPlace, type Goal } from '../../game/advisor/paths';
import type { ChampionView, View } from '../../game/view/view';
import { grownYield } from '../../rules/homestead/crops';
import type { Command } from '../../rules/round/commands';
import { PEDLAR } from '../../rules/world/place-names';
import { firstLegal } from '../bot';

/** He cannot see from afar that the stall is sold out, so in one such spell of four he does without. */
const MARKET_SPELL = 500;
/** A bot has no memory: so many mushrooms in the pack tell it that it has been to the pedlar. */
const RECEIPT = 2;

/** Stars go on the first blows that come, so he buys them only on his way to the Dragon. */
export function buy(view: View, { kits, coins }: ChampionView, forDragon: boolean): Command | null {
  const stock = view.pedlar?.stock;
  if (!stock) return null;
  const { star, mushroom } = view.content.items;
  const reserve = stock.star * star.price + stock.mushroom * mushroom.price;
  return firstLegal(
    view,
    forDragon && { type: 'buy', item: 'star' },
    kits === 0 && { type: 'buy', item: 'kit' },
    forDragon && { type: 'buy', item: 'mushroom' },
    coins > reserve && { type: 'buy', item: 'shell' },
  );
}

/** The pedlar, if the hero has not yet been to him for the Dragon's sake. */
export function market(view: View, { pack, coins }: ChampionView): Goal | null {
  if (view.content.pedlar.stock.mushroom < RECEIPT) return null;
  const supplied = (pack.mushroom ?? 0) >= RECEIPT || coins < view.content.items.star.price;
  const doesWithout = Math.floor(view.round / MARKET_SPELL) % 4 === 3;
  return supplied || doesWithout ? null : goalOfPlace(view, PEDLAR);
}

/** Fills the gauges from the pack, wasting little. At the gate there is nothing to save it for. */
export function refresh(view: View, champion: ChampionView, atGate: boolean): Command | null {
  const { hp, maxHp, mp, maxMp, armour, pack } = champion;
  const { duel, items } = view.content;
  const lacks = (missing: number, portion: number): boolean => missing >= (atGate ? 1 : portion);
  const crop = grownYield(view.content);
  const spareMp = mp + crop * (pack.chivalry ?? 0) - duel.heal.mp;
  const mushrooms = (pack.mushroom ?? 0) > RECEIPT;
  return firstLegal(
    view,
    lacks(maxMp - mp, crop) && { type: 'use', item: 'chivalry' },
    mushrooms && lacks(maxHp - hp, items.mushroom.heals) && { type: 'use', item: 'mushroom' },
    lacks(maxHp - hp, crop) && { type: 'use', item: 'health' },
    lacks(maxHp - hp, duel.heal.hp) && (spareMp >= maxMp || 2 * hp < maxHp) && { type: 'heal' },
    armour * (atGate ? 1.5 : 4) < duel.armour && { type: 'repair' },
  );
}
