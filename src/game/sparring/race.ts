import { sum } from '../../core/arithmetic';
import { activeSpecial, lightStrike } from '../../rules/duel/blows';
import type { DuelView } from '../view/duel-view';
import type { View } from '../view/view';
import { sparOf } from './foresight';
import { enemyAnswers } from './spar';

const LONGEST = 30;
const UNTIRING = 100_000;

export interface Race {
  /** The attacks that he has time for, if he neither heals nor defends. */
  turns: number;
  /** What each must deal, on average, for him to win. */
  damage: number;
}

/** Null while light attacks would be enough. */
export function raceOf(view: View, { bout, risen }: DuelView): Race | null {
  const spar = sparOf(view, bout, risen, []);
  const { species, vitals } = spar.enemy;
  const rises = risen ? 0 : (activeSpecial(species, vitals).risesWith ?? 0);
  // With room to spare either way, what it drains and what is reflected are both counted.
  Object.assign(vitals, { hp: UNTIRING, maxHp: 2 * UNTIRING });
  let [turns, change] = [0, 0];
  for (; spar.hero.vitals.hp > 0; turns++) {
    if (turns === LONGEST) return null;
    change = vitals.hp - UNTIRING;
    enemyAnswers(spar, false);
  }
  const damage = Math.ceil((bout.enemy.vitals.hp + rises + change) / turns);
  const plain = { ...bout, counters: { ...bout.counters, swings: 0, enemyOpen: false } };
  return damage > sum(lightStrike(plain, false).hits) ? { turns, damage } : null;
}
