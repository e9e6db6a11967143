import { counted, listed } from '../../core/words';
import { GOODS, type Good } from '../../rules/hero/goods';
import { grownYield } from '../../rules/homestead/crops';
import { isMissile, isProvision, type Missile } from '../../rules/items/items';
import type { Discovery } from '../../rules/quest/tables';
import type { Content } from '../../rules/tables/tables';
import { describeVerbs } from './effects';
import { GOOD_NAMES, goodsName } from './names';

export function describeMissile(content: Content, missile: Missile, damage: number): string {
  return missile === 'shell'
    ? `${damage} damage, always hits`
    : `${damage} damage; ${content.items.boomerang.risk}% of the time, to you`;
}

/** What a thing in the pack, or on the pedlar's tray, does. */
export function describeGood(content: Content, good: Good | 'kit'): string {
  if (isProvision(good))
    return (
      describeVerbs(content, content.fieldcraft!.goods[good].do).toLowerCase().replace(/\.$/, '') +
      (good === 'meat' ? ', or throw it as bait' : '')
    );
  if (isMissile(good)) return describeMissile(content, good, content.items[good].damage);
  const { mushroom, star } = content.items;
  return {
    chivalry: `+${grownYield(content)} MP`,
    health: `+${grownYield(content)} HP, or mends the cottage`,
    mushroom: `+${mushroom.heals} HP`,
    star: `absorbs ${star.absorbs}% of the next hit`,
    kit: 'armour back to full',
  }[good];
}

/** "4 coins and 1 star"; empty if it gives nothing that can be counted. */
export function describeTreasure({ gives }: Discovery): string {
  const parts = [
    gives.coins > 0 && counted(gives.coins, 'coin'),
    gives.seeds > 0 && counted(gives.seeds, 'seed'),
    ...GOODS.map(
      (good) => gives.pack[good] && counted(gives.pack[good], GOOD_NAMES[good], goodsName(good)),
    ),
    gives.xp > 0 && `${gives.xp} XP`,
    gives.refills && 'full HP and MP',
  ];
  return listed(parts.filter((part): part is string => Boolean(part)));
}
