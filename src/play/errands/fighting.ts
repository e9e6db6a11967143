import { sum } from '../../core/arithmetic';
import { route, stepTo } from '../../game/advisor/paths';
import { preview } from '../../game/advisor/preview';
import type { View } from '../../game/view/view';
import { announcedMove } from '../../rules/combat/monster-moves';
import type { MonsterMove } from '../../rules/combat/tables';
import type { Command } from '../../rules/round/commands';
import type { NextStep } from './walking';

/** Fighting on stops before a blow that would leave the hero with less than this share. */
const LOW_HP_PERCENT = 25;

const LIGHT = { type: 'light' } as const;

/** An ordinary blow, with nothing to it but its damage. */
const isPlain = ({ kind = 'hit', damage, effects = [] }: MonsterMove): boolean =>
  (kind === 'hit' || kind === 'flurry') && damage !== undefined && effects.length === 0;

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
  const { bout, next } = duel;
  const { end, events, taken } = preview(bout, LIGHT);
  const unanswered =
    end.outcome === 'won' &&
    taken === 0 &&
    end.counters.enemyAttacks === bout.counters.enemyAttacks;
  if (unanswered || (!next && taken === 0)) return LIGHT;
  // Asking again is taken as having thought about it, unless the blow would be the last.
  const { hp, maxHp } = bout.hero.vitals;
  if (end.outcome === 'lost' || (begun && hp - taken <= (maxHp * LOW_HP_PERCENT) / 100))
    return { why: 'low-hp' };
  if (!begun || !next?.move) return LIGHT;
  const plain = bout.enemy.species.moves && !next.unblockable && isPlain(announcedMove(bout));
  return plain && !events.some(({ type }) => type === 'armour-broke')
    ? LIGHT
    : { why: 'special-move', move: next.move };
}
