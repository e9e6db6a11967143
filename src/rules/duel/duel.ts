import type { Command } from '../commands';
import { tell } from '../events';
import { harm, spendStar } from '../harm';
import { refill } from '../hero/gauges';
import { standing, type Creature } from '../organism';
import { missesTurn } from '../valley/dazes';
import { champion, heroOf, type World } from '../world';
import type { Monster } from './tables';
import { enemyBlow, FRESH_COUNTERS, type Bout, type Counters } from './blows';

export function duelOf(world: World): NonNullable<World['duel']> {
  if (!world.duel) throw new Error('There is no duel.');
  return world.duel;
}

/** The hero against a monster, as the arithmetic of blows sees them. */
function boutWith(world: World, enemy: Creature<Monster>, counters: Counters): Bout {
  const { body, vitals, sheet, heroClass } = champion(world);
  return {
    content: world.content,
    hero: {
      heroClass,
      power: body.power,
      vitals,
      armour: sheet.armour,
      stars: sheet.pack.star ?? 0,
    },
    enemy,
    counters,
  };
}

export function boutOf(world: World): Bout {
  const duel = duelOf(world);
  return boutWith(world, duel.enemy, duel);
}

export function openDuel(world: World, enemy: Creature<Monster>): void {
  if (!standing(enemy)) return;
  world.duel = { enemy, ...FRESH_COUNTERS };
  enemy.mind.aim = 'hunting';
  enemy.mind.patience = world.content.valley.patience;
  // Walking into a monster wakes it, or fleeing and returning would buy free blows.
  enemy.mind.stunnedUntil = 0;
  tell(world, { type: 'duel-opened', enemy: enemy.species.id });
}

export function closeDuel(world: World): void {
  if (!world.duel) return;
  world.duel = null;
  // The last exchange is still part of the duel, so nothing else harms him in its round.
  const hero = heroOf(world);
  hero.safeUntil = Math.max(hero.safeUntil, world.round);
}

/** The enemy's half of an exchange. */
export function enemyAnswers(world: World, command: Command | null): void {
  const { duel } = world;
  if (!duel) return;
  const { enemy } = duel;
  if (duel.enemySkips || missesTurn(enemy, world.round)) {
    duel.enemySkips = false;
    return tell(world, { type: 'enemy-skipped', enemy: enemy.species.id });
  }
  const { body, sheet } = champion(world);
  const defending = command?.type === 'defend';
  const { damage, move, unblockable, reflected, drained } = enemyBlow(boutOf(world), defending);
  duel.enemyAttacks++;
  if (!unblockable) spendStar(world);
  harm(world, body, damage, { how: 'blow', by: enemy.species.id, ...(move && { move }) });
  const { hp } = refill(enemy.vitals, { hp: drained });
  if (hp > 0) tell(world, { type: 'drained', enemy: enemy.species.id, hp });
  if (reflected > 0) harm(world, enemy, reflected, { how: 'reflection', by: body.species.id });
  if (!defending) {
    if (sheet.armour > 0 && --sheet.armour === 0) tell(world, { type: 'armour-broke' });
  } else if (!unblockable) {
    duel.enemyOpen = true;
    tell(world, { type: 'enemy-open', enemy: enemy.species.id });
  }
}
