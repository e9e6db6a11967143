import { sum } from '../core/arithmetic';
import type { View } from '../game/view/view';
import { route, stepTo } from '../game/view/wayfinding';
import type { Command } from '../rules/commands';
import { lightStrike } from '../rules/duel/blows';
import type { NextStep } from './errand-steps';

/** Fighting on stops before a blow that would leave the hero with less than this share. */
const LOW_HP_PERCENT = 25;

const duelsWon = ({ champion }: View): number => sum(Object.values(champion?.duelsWon ?? {}));

/** A step toward the nearest monster that hunts the hero. */
function closeIn(view: View): Command | null {
  const { map, hero, content } = view;
  const hunter = map
    .sightings(hero!.cell, content.valley.sight)
    .find(({ aim }) => aim === 'hunting');
  return hunter ? stepTo(view, route(view, { cell: hunter.cell })?.[0]) : null;
}

/** Light attacks, until the duel ends or needs thought. */
export function fightingStep(view: View, first: View): NextStep {
  const { duel } = view;
  const begun = view !== first;
  if (!duel) {
    const over = first.duel !== null || duelsWon(view) > duelsWon(first);
    return over ? 'done' : (closeIn(view) ?? { why: 'no-duel' });
  }
  const { bout, next, risen } = duel;
  const { hp, maxHp } = bout.hero.vitals;
  const mayRise = bout.enemy.species.special.risesWith !== undefined && !risen;
  const finishes = !mayRise && sum(lightStrike(bout, false).hits) >= bout.enemy.vitals.hp;
  if (!next || finishes) return { type: 'light' };
  // Asking again is taken as having thought about it, unless the blow would be the last.
  const margin = begun ? (maxHp * LOW_HP_PERCENT) / 100 : 0;
  if (hp - next.damage <= margin) return { why: 'low-hp' };
  return next.move && begun ? { why: 'special-move', move: next.move } : { type: 'light' };
}
