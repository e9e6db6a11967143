import { sum } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { enemyBlow, type Blow } from '../../rules/combat/blows';
import { freshCounters, heroFighter, type Bout } from '../../rules/combat/bout';
import { copyOf } from '../../rules/combat/copy-bout';
import { boutOf } from '../../rules/combat/duel';
import { groundAround, openGround, treesOverEnemy } from '../../rules/combat/ground';
import { comingMove } from '../../rules/combat/monster-moves';
import { comingHits, hazardsTo, opened } from '../../rules/combat/sparring';
import type { Monster } from '../../rules/combat/tables';
import { drowse } from '../../rules/homestead/trees';
import { immune } from '../../rules/monsters/nature';
import { row } from '../../rules/tables/registry';
import { freshMind } from '../../rules/world/organism';
import type { Cause, Vitals } from '../../rules/world/state';
import { heroOf, type World } from '../../rules/world/world';

export interface DuelView {
  /** A copy, to spar with. The hero's armour and stars are repeated for the library's users. */
  bout: Bout & { hero: { armour: number; stars: number } };
  enemyCell: Cell;
  risen: boolean;
  /** What trees, plants and fire will do to the enemy in the coming round. */
  hazards: { by: string; damage: number }[];
  /** What the enemy's attack will do in all, if the hero does not defend; null if it will miss its turn. */
  next: Blow | null;
}

/** A monster as he sees it, or as he expects to find it. */
export interface Opponent {
  species: Monster;
  vitals: Vitals;
  risen?: boolean;
  mutation?: string;
  grown?: number;
  /** Whether its larder is full. */
  fed?: boolean;
}

const HAZARD_ORDER: Cause['how'][] = ['thorns', 'aura', 'burn'];

function hazardsOf(bout: Bout): DuelView['hazards'] {
  const hits = hazardsTo(bout);
  return HAZARD_ORDER.flatMap((how) => hits.filter(({ cause }) => cause.how === how)).map(
    ({ amount, cause }) => ({
      by: cause.how === 'burn' ? 'Fire' : row(bout.content.species, cause.by!).name,
      damage: amount,
    }),
  );
}

function nextBlow(bout: Bout): Blow | null {
  const move = comingMove(bout);
  if (!move) return null;
  const blow = enemyBlow(bout, false);
  if (move.damage === undefined) return { ...blow, damage: 0, reflected: 0, drained: 0 };
  return (move.hits ?? 1) > 1 ? { ...blow, damage: sum(comingHits(bout)) } : blow;
}

export function duelView(world: World): DuelView | null {
  const { duel } = world;
  if (!duel) return null;
  const bout = copyOf(boutOf(world));
  const { armour, pack } = bout.hero.sheet;
  return {
    bout: { ...bout, hero: { ...bout.hero, armour, stars: pack.star ?? 0 } },
    enemyCell: duel.enemy.cell,
    hazards: hazardsOf(bout),
    risen: duel.enemy.mind.risen,
    next: nextBlow(bout),
  };
}

/** A bout but for its enemy. */
export type Setting = Pick<Bout, 'content' | 'round' | 'hero' | 'ground' | 'friends'>;

/** A duel with another opponent, for the hero as an earlier one has left him. */
export function nextBout(
  before: Setting,
  { species, vitals, risen = false, mutation, grown, fed = false }: Opponent,
): Bout {
  const mind = { ...freshMind('hunting', 0, 0), risen, mutation, grown };
  const enemy = { species, vitals, mind };
  const bout = copyOf({
    ...before,
    enemy,
    fed,
    counters: freshCounters(before.content, before.round),
    outcome: null,
  });
  if (!immune(species)) drowse(bout.enemy.mind, treesOverEnemy(bout.ground), bout.round);
  return opened(bout);
}

/** Where he would duel a monster: on the spot if it stands beside him, and otherwise on open ground. */
export function settingFor(world: World, cell?: Cell): Setting {
  const { content, round, board } = world;
  const here = heroOf(world).body.cell;
  const beside = cell !== undefined && board.grid.steps(cell, here) === 1;
  const ground = beside ? groundAround(world, cell, here) : openGround(world, here);
  const hero = heroFighter(world);
  const copy = { ...hero, vitals: { ...hero.vitals }, sheet: { ...hero.sheet }, safeUntil: 0 };
  return { content, round, hero: copy, ground, friends: [] };
}
