import { sum } from '../../core/arithmetic';
import type { DuelView } from '../../game/view/duel-view';
import type { View } from '../../game/view/view';
import type { Command } from '../../rules/commands';
import { heavyStrike, lightStrike, specialStrike } from '../../rules/duel/blows';
import { firstLegal } from '../bot';

export function duelMove(view: View, { bout, next }: DuelView): Command {
  const { hero, enemy, counters, content } = bout;
  const { hp, maxHp, mp, maxMp } = hero.vitals;
  const { flask, special, armour } = hero.heroClass;
  const light = sum(lightStrike(bout, false).hits);
  const heavy = sum(heavyStrike(bout).hits);
  if (light >= enemy.vitals.hp) return { type: 'light' };

  const flaskFits = hp + flask.hp <= maxHp && mp + flask.mp <= maxMp;
  // MP that is armour is spent only when a flask can replace it, or to finish.
  const finishes = Math.max(heavy, ...specialStrike(bout).hits) >= enemy.vitals.hp;
  const spends = armour.absorbsPer === undefined || finishes || view.champion!.flask > 0;
  const dying = next !== null && next.damage >= hp && next.damage < hp + content.duel.heal.hp;
  const ambush = special.ambush !== undefined && !counters.ambush;
  const siphon = special.heals !== undefined && spends && hp + special.heals <= maxHp;
  return firstLegal(
    view,
    flaskFits && { type: 'flask' },
    hero.armour === 0 && enemy.vitals.hp > 4 * heavy && { type: 'repair' },
    (ambush || (siphon && light < 2 * heavy)) && { type: 'special' },
    dying && !finishes && { type: 'use', item: 'health' },
    dying && !finishes && { type: 'heal' },
    (counters.ambush || (spends && heavy > light + 2)) && { type: 'heavy' },
    { type: 'light' },
  )!;
}
