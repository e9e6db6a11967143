import { enemyBlow } from '../../rules/combat/blows';
import type { Bout } from '../../rules/combat/bout';
import { WORST_LUCK } from '../../rules/combat/luck';
import { spar } from '../../rules/combat/sparring';
import type { Sighting } from '../view/map-view';
import type { View } from '../view/view';
import { foeOf } from './outlook';

const LONGEST = 99;
const ENDLESS = 1_000_000;
const LIGHT = { type: 'light' } as const;

export interface Forecast {
  /** The monster's first blow. */
  blow: number;
  /** Exchanges until the hero falls if he never fells it; null if it would take too long to count. */
  defeatsIn: number | null;
  /** How light attacks alone would end, with the worst of luck. */
  lightAttacks: { won: boolean; turns: number; hp: number };
}

function mashed(bout: Bout): Forecast['lightAttacks'] {
  let turns = 0;
  for (; !bout.outcome && turns < LONGEST; turns++) spar(bout, LIGHT, WORST_LUCK);
  return { won: bout.outcome === 'won', turns, hp: bout.hero.vitals.hp };
}

export function forecast(view: View, monster: Sighting): Forecast {
  const foe = { ...foeOf(monster), cell: monster.cell };
  const tireless = view.imagine({ ...foe, vitals: { ...foe.vitals, hp: ENDLESS, maxHp: ENDLESS } });
  const { damage: blow } = enemyBlow(tireless, false);
  const worst = mashed(tireless);
  return {
    blow,
    defeatsIn: worst.hp === 0 ? worst.turns : null,
    lightAttacks: mashed(view.imagine(foe)),
  };
}
