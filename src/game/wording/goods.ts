import type { Good } from '../../rules/hero/pack';
import { grownYield } from '../../rules/homestead/crops';
import type { Content } from '../../rules/tables';

/** What a thing in the pack, or on the pedlar's tray, does. */
export function describeGood(content: Content, good: Good | 'kit'): string {
  const { shell, boomerang, mushroom, star } = content.items;
  return {
    chivalry: `+${grownYield(content)} MP`,
    health: `+${grownYield(content)} HP, or mends the cottage`,
    shell: `${shell.damage} damage, always hits`,
    boomerang: `${boomerang.damage} damage; ${boomerang.risk}% of the time, to you`,
    mushroom: `+${mushroom.heals} HP`,
    star: `absorbs ${star.absorbs}% of the next hit`,
    kit: 'armour back to full',
  }[good];
}
