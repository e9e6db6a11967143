import { closeDuel } from './duel/duel';
import { activeSpecial } from './duel/blows';
import { at, tell, witnessed } from './events';
import { die } from './harm';
import { reward } from './hero/levels';
import { putToFlight } from './homestead/insurers';
import { isInsurer, isMonster, standing, type Creature } from './organism';
import type { Cause } from './state';
import { yieldKey } from './valley/keys';
import { orderReplacement } from './valley/replacements';
import type { Monster } from './duel/tables';
import { heroOf, type World } from './world';

function rises(world: World, monster: Creature<Monster>): boolean {
  const { risesWith } = activeSpecial(monster.species, monster.vitals);
  if (risesWith === undefined || monster.mind.risen) return false;
  monster.mind.risen = true;
  monster.vitals.hp = Math.min(risesWith, monster.vitals.maxHp);
  if (witnessed(world, monster.cell)) {
    tell(world, { type: 'rose', ...at(world, monster), hp: monster.vitals.hp });
  }
  return true;
}

function settleMonster(world: World, monster: Creature<Monster>, cause: Cause): void {
  if (rises(world, monster)) return;
  die(world, monster, cause);
  // If both fall, the hero has lost.
  const won = world.duel?.enemy === monster && standing(heroOf(world).body);
  if (world.duel?.enemy === monster) closeDuel(world);
  if (won) reward(world, monster.species);
  yieldKey(world, monster, won);
  orderReplacement(world, monster);
}

/** Decides what 0 HP means for each creature that has reached it, whatever the cause. */
export function settle(world: World): void {
  for (const { body, cause } of world.fallen.splice(0)) {
    if (isMonster(body)) {
      settleMonster(world, body, cause);
    } else if (isInsurer(body)) {
      putToFlight(body);
      if (witnessed(world, body.cell)) tell(world, { type: 'routed', ...at(world, body) });
    } else {
      if (body === world.hero?.body) closeDuel(world);
      die(world, body, cause);
    }
  }
}
