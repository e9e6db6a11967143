import { listed } from '../../core/words';
import type { HeroClass, Monster } from '../../rules/combat/tables';

export const times = (percent: number): string => `×${percent / 100}`;

function ordinal(n: number): string {
  const suffix = n % 100 > 10 && n % 100 < 14 ? undefined : [undefined, 'st', 'nd', 'rd'][n % 10];
  return `${n}${suffix ?? 'th'}`;
}

const present = (...phrases: (string | 0 | undefined)[]): string =>
  listed(phrases.filter((phrase): phrase is string => Boolean(phrase)));

export function describeBonus({ bonus }: HeroClass): string {
  const effect = `${times(bonus.percent)}${bonus.hits > 2 ? `, ${bonus.hits} times` : bonus.hits > 1 ? ' twice' : ''}`;
  return present(
    bonus.chance && `${bonus.chance}% chance ${effect}`,
    bonus.every && `every ${ordinal(bonus.every)} ${effect}`,
  );
}

export function describeSpecial({ special }: HeroClass): string {
  return present(
    special.strikes && `strikes ${times(special.strikes)}`,
    special.heals && `heals ${special.heals}`,
    special.ambush && `steals a turn, then a free heavy ${times(special.ambush)}`,
  );
}

export function describeArmour({ armour }: HeroClass): string {
  return present(
    armour.lastStand && `halves hits under ${armour.lastStand}% HP`,
    armour.reflects && `reflects ${armour.reflects}%`,
    armour.absorbsPer && `absorbs 1 per ${armour.absorbsPer} MP`,
  );
}

export function describeFlask({ flask }: HeroClass): string {
  return present(flask.hp && `+${flask.hp} HP`, flask.mp && `+${flask.mp} MP`);
}

export function describeTrick({ special }: Monster): string {
  return present(
    special.frenzy && `always hits ${times(special.frenzy)}`,
    special.risesWith && `rises once, with ${special.risesWith} HP`,
    special.drains && `heals ${special.drains}% of its hits`,
    special.breath &&
      `every ${ordinal(special.breath.every)} attack ${times(special.breath.percent)}`,
  );
}
