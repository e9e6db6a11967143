import { WorldScene } from '../effects/world-scene';
import { reward } from '../hero/levels';
import { rout } from '../homestead/insurers';
import { orderReplacement } from '../monsters/spawning';
import { claimSpoils, recordDuel } from '../old-saga/deeds';
import { isFed } from '../old-saga/year/larders';
import { yieldKey } from '../quest/keys';
import { at, tell, witnessed } from '../round/telling';
import { isInsurer, isMonster, standing, type Creature } from '../world/organism';
import type { Cause } from '../world/state';
import { heroOf, type World } from '../world/world';
import { heroFighter } from './bout';
import { rises } from './exchange';
import { die } from './harm';
import type { Monster } from './tables';

export function closeDuel(world: World): void {
  if (!world.duel) return;
  recordDuel(world);
  world.duel = null;
  // The last exchange is still part of the duel, so nothing else harms him in its round.
  const hero = heroOf(world);
  hero.safeUntil = Math.max(hero.safeUntil, world.round);
}

function settleMonster(world: World, monster: Creature<Monster>, cause: Cause): void {
  const duellist = world.duel?.enemy === monster ? heroFighter(world) : null;
  if (rises(new WorldScene(world), monster, duellist)) {
    if (witnessed(world, monster.cell))
      tell(world, { type: 'rose', ...at(world, monster), hp: monster.vitals.hp });
    return;
  }
  die(world, monster, cause);
  // If both fall, the hero has lost.
  const duelled = world.duel?.enemy === monster;
  const heroStands = Boolean(world.hero?.sheet) && standing(heroOf(world).body);
  const fed = isFed(world, monster);
  if (duelled) closeDuel(world);
  // In a saga nothing comes twice, so the valley's work is paid as his own.
  if (heroStands && (duelled || world.saga)) reward(world, monster);
  if (world.hero) yieldKey(world, monster, duelled && heroStands);
  if (!world.saga) orderReplacement(world, monster);
  else if (world.hero) claimSpoils(world, monster, fed);
}

/** Decides what 0 HP means for each creature that has reached it, whatever the cause. */
export function settle(world: World): void {
  // One that falls may take another with it, who then joins the list.
  for (const { body, cause } of world.fallen) {
    if (isMonster(body)) {
      settleMonster(world, body, cause);
    } else if (isInsurer(body)) {
      rout(world, body);
      if (witnessed(world, body.cell)) tell(world, { type: 'routed', ...at(world, body) });
    } else {
      if (body === world.hero?.body) closeDuel(world);
      die(world, body, cause);
    }
  }
  world.fallen.length = 0;
}
