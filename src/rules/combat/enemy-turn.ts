// The enemy's half of an exchange, and its friends' share in it.
import { scaled } from '../../core/arithmetic';
import { refill } from '../hero/gauges';
import { byEnemy } from '../round/telling';
import type { Cause } from '../world/state';
import { enemyBlow, withEffects } from './blows';
import { turnOf, type Bout } from './bout';
import { collide, drive } from './drives';
import { comingMove, leaveOpen } from './monster-moves';
import type { Referee } from './referee';
import type { Aid, MonsterMove } from './tables';

/** Returns whether any hit got through unblocked. */
function attack(referee: Referee, move: MonsterMove, defending: boolean): boolean {
  const { bout } = referee;
  const { hero, enemy, counters } = bout;
  let [landed, blocked] = [false, false];
  for (let left = move.hits ?? 1; left > 0 && hero.vitals.hp > 0 && enemy.vitals.hp > 0; left--) {
    const { damage, move: name, unblockable, reflected, drained } = enemyBlow(bout, defending);
    const cause: Cause = { how: 'blow', by: enemy.species.id };
    if (name) cause.move = name;
    if (!unblockable) referee.spendStar(hero.sheet);
    const amount = referee.harm(hero, damage, cause, enemy);
    const { hp } = refill(enemy.vitals, { hp: drained });
    if (hp > 0) referee.tell({ type: 'drained', ...byEnemy(enemy), hp });
    if (reflected > 0)
      referee.hurt(enemy, reflected, { how: 'reflection', by: hero.species.id }, hero);
    if (!defending) referee.changeArmour(hero.sheet, -referee.adjusted('wear', 1, hero, enemy));
    blocked = defending && !unblockable;
    if (blocked || !counters.tactics) continue;
    landed = true;
    referee.fire('hit', enemy, hero, { amount });
    if (hero.vitals.hp > 0) referee.fire('hurt', hero, enemy, { amount, action: '' });
  }
  counters.enemyAttacks++;
  if (blocked) {
    leaveOpen(referee);
    referee.fire('block', hero, enemy);
  }
  return landed;
}

/** Returns the move that it made, or null if it missed its turn. */
export function enemyActs(referee: Referee): MonsterMove | null {
  const { bout, sidestepped } = referee;
  const { hero, enemy, counters } = bout;
  const move = comingMove(bout);
  if (!move) {
    counters.enemySkips = false;
    referee.tell({ type: 'enemy-skipped', ...byEnemy(enemy) });
    return null;
  }
  const charges = move.kind === 'charge';
  if (charges && sidestepped !== null) {
    referee.tell({ type: 'overshot', enemy: enemy.species.id, move: move.name });
    collide(referee, 'enemy', sidestepped);
    leaveOpen(referee);
    return move;
  }
  if (move.damage === undefined) {
    referee.tell({ type: 'enemy-moved', ...byEnemy(enemy), move: move.name });
  } else if (attack(referee, move, referee.action === 'defend')) {
    drive(referee, 'hero', referee.adjusted('drive', charges ? 1 : 0, enemy, hero));
  }
  if (counters.tactics && enemy.vitals.hp > 0)
    referee.fire('act', enemy, hero, { how: move.damage === undefined ? undefined : 'blow' });
  return move;
}

/** In how many exchanges the friends next lend their aid: 1 is the coming one. */
export function aidDueIn(bout: Bout): number {
  const every = bout.content.duel.friends?.every ?? 1;
  return every - ((turnOf(bout) - 1) % every);
}

export function aidDamage(bout: Bout, { damage = 0 }: Aid, defending: boolean): number {
  const { hero } = bout;
  return scaled(
    withEffects(bout, null, hero, damage),
    defending ? 100 - hero.heroClass.defend.blocks : 100,
  );
}

export function friendsAid(referee: Referee): void {
  const { bout } = referee;
  const { hero, enemy } = bout;
  if (bout.friends.length === 0 || aidDueIn(bout) > 1) return;
  bout.friends = bout.friends.filter((friend) => referee.stands(friend));
  for (const friend of bout.friends) {
    const { id, aid, body } = friend;
    if (!aid || hero.vitals.hp === 0 || enemy.vitals.hp === 0) continue;
    const cause = { how: 'blow', by: id, move: aid.name } as const;
    if (aid.damage)
      referee.harm(hero, aidDamage(bout, aid, referee.action === 'defend'), cause, body);
    else
      referee.tell({
        type: 'enemy-moved',
        ...byEnemy(body ?? { species: friend }),
        move: aid.name,
      });
    // It works as though the duellist had done it, so "heal" heals him and "inflict" the hero.
    if (aid.do) referee.perform({ name: aid.name, do: aid.do }, enemy, hero);
  }
}
