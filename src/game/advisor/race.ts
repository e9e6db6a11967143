import { sum } from '../../core/arithmetic';
import { activeSpecial, lightStrike } from '../../rules/combat/blows';
import { copyOf } from '../../rules/combat/copy-bout';
import { answered } from '../../rules/combat/sparring';
import type { DuelView } from '../view/duel-view';

const LONGEST = 30;
const UNTIRING = 100_000;

interface Race {
  /** The attacks that he has time for, if he neither heals nor defends. */
  turns: number;
  /** What each must deal, on average, for him to win. */
  damage: number;
}

/** Null while light attacks would be enough, and for a monster whose moves make it no plain race. */
export function raceOf({ bout, risen }: DuelView): Race | null {
  if (bout.enemy.species.moves) return null;
  const race = copyOf(bout);
  const { vitals } = race.enemy;
  const rises = risen ? 0 : (activeSpecial(race.enemy).risesWith ?? 0);
  // With room to spare either way, what it drains and what is reflected are both counted.
  Object.assign(vitals, { hp: UNTIRING, maxHp: 2 * UNTIRING });
  let [turns, change] = [0, 0];
  for (; race.hero.vitals.hp > 0; turns++) {
    if (turns === LONGEST) return null;
    change = vitals.hp - UNTIRING;
    answered(race).round++;
  }
  const damage = Math.ceil((bout.enemy.vitals.hp + rises + change) / turns);
  const plain = { ...bout, counters: { ...bout.counters, swings: 0, enemyOpen: false } };
  return damage > sum(lightStrike(plain, false).hits) ? { turns, damage } : null;
}
