import type { Cell } from '../../core/grid';
import {
  enemyBlow,
  FRESH_COUNTERS,
  type Blow,
  type Bout,
  type Counters,
} from '../../rules/duel/blows';
import { boutOf } from '../../rules/duel/duel';
import { missesTurn } from '../../rules/valley/dazes';
import type { World } from '../../rules/world';

export interface DuelView {
  /** A copy, to hand to the functions that work out blows. */
  bout: Bout;
  enemyCell: Cell;
  risen: boolean;
  /** What the enemy will do if the hero does not defend; null if it will miss its turn. */
  next: Blow | null;
}

export function duelView(world: World): DuelView | null {
  const { duel } = world;
  if (!duel) return null;
  const { content, hero, enemy } = boutOf(world);
  const names = Object.keys(FRESH_COUNTERS) as (keyof Counters)[];
  const bout: Bout = {
    content,
    hero: { ...hero, vitals: { ...hero.vitals } },
    enemy: { species: enemy.species, vitals: { ...enemy.vitals } },
    counters: Object.fromEntries(names.map((name) => [name, duel[name]])) as Counters,
  };
  const idle = duel.enemySkips || missesTurn(duel.enemy, world.round + 1);
  return {
    bout,
    enemyCell: duel.enemy.cell,
    risen: duel.enemy.mind.risen,
    next: idle ? null : enemyBlow(bout, false),
  };
}
