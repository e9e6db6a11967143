import { immune } from '../monsters/nature';
import { at, tell, witnessed } from '../round/telling';
import { rooted } from '../tables/registry';
import type { Content } from '../tables/tables';
import { isMonster, standing, type Organism } from '../world/organism';
import type { Cause, Vitals } from '../world/state';
import type { World } from '../world/world';

/** Whether harm of this kind can come from an exchange. */
export function isDuelHarm(how: Cause['how']): boolean {
  return (
    how === 'blow' ||
    how === 'reflection' ||
    how === 'boomerang' ||
    how === 'status' ||
    how === 'effect' ||
    how === 'toll'
  );
}

export function inDuel({ duel, hero }: World, organism: Organism): boolean {
  return duel !== null && (organism === duel.enemy || organism === hero?.body);
}

/** Whether harm of this kind passes the victim by. */
export function shielded(world: World, victim: Organism, how: Cause['how']): boolean {
  if (victim === world.hero?.body) {
    return world.round <= world.hero.safeUntil || (world.duel !== null && !isDuelHarm(how));
  }
  if (victim.mind?.aim === 'fleeing') return true;
  if (how === 'fight' && world.released?.individuals[victim.id]?.lastAction === 'Defend')
    return true;
  if (!isMonster(victim) || how === 'blow' || (isDuelHarm(how) && inDuel(world, victim)))
    return false;
  // Otherwise a key could be won by waiting for the valley to do the work.
  return immune(victim.species) || victim.mind.aim !== 'hunting';
}

/** Shared with the copies that previews play on, which have no world to tell. */
export function loseHp(vitals: Vitals, amount: number): void {
  vitals.hp = Math.max(0, vitals.hp - amount);
}

/**
 * The one way to hurt anything. An organism without hit points dies of any harm; one with them
 * loses some, and at 0 waits to be settled. Returns the harm done. `byMutation` is for the log alone.
 */
export function harm(
  world: World,
  victim: Organism,
  amount: number,
  cause: Cause,
  byMutation?: string,
): number {
  if (!standing(victim) || shielded(world, victim, cause.how)) return 0;
  if (victim.vitals === null) {
    die(world, victim, cause);
    return amount;
  }
  if (world.duel?.tactics && victim === world.hero?.body) {
    world.duel.tactics.hpLost += Math.min(amount, victim.vitals.hp);
  }
  loseHp(victim.vitals, amount);
  if (witnessed(world, victim.cell)) {
    tell(world, {
      type: 'hurt',
      ...at(world, victim),
      ...cause,
      amount,
      ...(byMutation && { byMutation }),
    });
  }
  if (victim.vitals.hp === 0) world.fallen.push({ body: victim, cause });
  return amount;
}

/** The hit points lost to something of this power that would kill a plain organism. */
export function wound(content: Content, killerPower: number): number {
  return Math.min(content.wounds.most, content.wounds.perPower * killerPower);
}

export function die(world: World, victim: Organism, cause: Cause): void {
  if (witnessed(world, victim.cell)) tell(world, { type: 'died', ...at(world, victim), ...cause });
  world.board.remove(victim);
  const { hero } = world;
  if (victim === hero?.body) hero.fall = cause;
  else if (cause.by === hero?.body.species.id && !rooted(victim.species)) hero.kills++;
}
