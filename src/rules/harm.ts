import { scaled } from '../core/arithmetic';
import { at, tell, witnessed } from './events';
import { carried, stow } from './hero/pack';
import { isMonster, standing, type Organism } from './organism';
import { rooted } from './registry';
import type { Cause } from './state';
import type { Content } from './tables';
import type { World } from './world';

/** Whether harm of this kind passes the victim by. */
export function shielded(world: World, victim: Organism, how: Cause['how']): boolean {
  const inDuel = how === 'blow' || how === 'reflection' || how === 'boomerang';
  if (victim === world.hero?.body) {
    return world.round <= world.hero.safeUntil || (world.duel !== null && !inDuel);
  }
  if (victim.mind?.aim === 'fleeing') return true;
  if (how === 'fight' && world.released?.individuals[victim.id]?.lastAction === 'Defend')
    return true;
  if (!isMonster(victim) || inDuel) return false;
  // Otherwise a key could be won by waiting for the valley to do the work.
  return victim.species.guardsLair || victim.mind.aim !== 'hunting';
}

/** Returns whether the hero had a star to spend. */
export function spendStar(world: World): boolean {
  if (carried(world, 'star') === 0) return false;
  stow(world, 'star', -1);
  tell(world, { type: 'star-spent' });
  return true;
}

/**
 * The one way to hurt anything. An organism without hit points dies of any harm; one with them
 * loses some, and at 0 waits to be settled. Returns the harm done.
 */
export function harm(world: World, victim: Organism, amount: number, cause: Cause): number {
  if (!standing(victim) || shielded(world, victim, cause.how)) return 0;
  if (victim.vitals === null) {
    die(world, victim, cause);
    return amount;
  }
  // A blow has had the star worked in already, so that it is rounded only once.
  if (victim === world.hero?.body && cause.how !== 'blow' && spendStar(world)) {
    amount = scaled(amount, 100 - world.content.items.star.absorbs);
  }
  victim.vitals.hp = Math.max(0, victim.vitals.hp - amount);
  if (witnessed(world, victim.cell)) {
    tell(world, { type: 'hurt', ...at(world, victim), ...cause, amount });
  }
  if (victim.vitals.hp === 0) world.fallen.push({ body: victim, cause });
  return amount;
}

/** The hit points lost to something of this power that would kill a plain organism. */
export function wound(content: Content, killerPower: number): number {
  return Math.min(content.wounds.most, content.wounds.perPower * killerPower);
}

/** What the ecosystem calls killing. */
export function slay(world: World, victim: Organism, killer: Organism, how: Cause['how']): void {
  harm(world, victim, wound(world.content, killer.power), { how, by: killer.species.id });
}

export function die(world: World, victim: Organism, cause: Cause): void {
  if (witnessed(world, victim.cell)) tell(world, { type: 'died', ...at(world, victim), ...cause });
  world.board.remove(victim);
  const { hero } = world;
  if (victim === hero?.body) hero.fall = cause;
  else if (cause.by === hero?.body.species.id && !rooted(victim.species)) hero.kills++;
}
