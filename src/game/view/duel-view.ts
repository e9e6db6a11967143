import type { Cell } from '../../core/grid';
import {
  enemyBlow,
  FRESH_COUNTERS,
  type Blow,
  type Bout,
  type Counters,
} from '../../rules/duel/blows';
import { boutOf } from '../../rules/duel/duel';
import { shielded, wound } from '../../rules/harm';
import { burnRoundsLeft } from '../../rules/hero/burn';
import { lashesAt } from '../../rules/homestead/trees';
import type { Creature } from '../../rules/organism';
import { missesTurn } from '../../rules/valley/dazes';
import type { World } from '../../rules/world';

export interface DuelView {
  /** A copy, to hand to the functions that work out blows. */
  bout: Bout;
  enemyCell: Cell;
  risen: boolean;
  /** What trees, plants and fire will do to the enemy in the coming round. */
  hazards: { by: string; damage: number }[];
  /** What the enemy will do if the hero does not defend; null if it will miss its turn. */
  next: Blow | null;
}

function hazardsTo(world: World, enemy: Creature): DuelView['hazards'] {
  const { board, content, round } = world;
  if (shielded(world, enemy, 'aura')) return [];
  const auras = board.around(enemy.cell).flatMap((cell) => {
    const species = board.at(cell)?.species;
    return species?.kind === 'plant' && species.aura
      ? [{ by: species.name, damage: wound(content, species.power) }]
      : [];
  });
  return [
    ...lashesAt(world, enemy.cell, round + 1).map(({ name, strikes }) => ({
      by: name,
      damage: strikes!.damage,
    })),
    ...auras,
    ...(burnRoundsLeft(world) > 0 ? [{ by: 'Fire', damage: content.burn.damage }] : []),
  ];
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
    hazards: hazardsTo(world, duel.enemy),
    risen: duel.enemy.mind.risen,
    next: idle ? null : enemyBlow(bout, false),
  };
}
