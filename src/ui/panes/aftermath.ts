import { sum } from '../../core/arithmetic';
import type { Happening } from '../../play/sessions/happenings';
import type { Bout } from '../../rules/combat/bout';
import type { Fighter } from '../../rules/combat/ground';
import { isBoss } from '../../rules/monsters/nature';

/** What the last exchange did to a fighter. It stays on the stage until the next, so no key waits. */
interface Blow {
  damage: number;
  /** What he was driven into, or "back"; empty if he held his ground. */
  driven: string;
  alight: boolean;
  flashing: boolean;
}

export type Aftermath = Record<Fighter, Blow> & { newPhase: boolean };

export function aftermathOf(
  bout: Bout,
  happenings: readonly Happening[] = [],
  flashing: boolean = false,
): Aftermath {
  const { enemy } = bout;
  const blowTo = (fighter: Fighter): Blow => {
    const { species, vitals } = bout[fighter];
    const own = happenings.filter((event) => 'species' in event && event.species === species.id);
    const hurts = own.filter((event) => event.type === 'hurt');
    const toll = own.find((event) => event.type === 'tolled');
    const damage = sum(hurts.map(({ amount }) => amount));
    const breath = isBoss(enemy.species) ? enemy.species.special.name : null;
    return {
      damage,
      driven: toll?.against ?? (own.some(({ type }) => type === 'driven') ? 'back' : ''),
      alight:
        Boolean(vitals.statuses?.burning) ||
        hurts.some(({ how, move }) => how === 'burn' || (move !== undefined && move === breath)),
      flashing: flashing && damage > 0,
    };
  };
  return {
    hero: blowTo('hero'),
    enemy: blowTo('enemy'),
    newPhase: happenings.some(({ type }) => type === 'phase'),
  };
}
