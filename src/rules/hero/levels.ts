import type { HeroClass, Monster } from '../combat/tables';
import { forHero } from '../effects/world-scene';
import { tell } from '../events';
import { fullVitals, type Creature } from '../organism';
import type { Sheet, Vitals } from '../state';
import type { Content } from '../tables';
import { champion, type World } from '../world';

export function vitalsAtLevel({ hp, mp, perLevel }: HeroClass, level: number): Vitals {
  return fullVitals(hp + perLevel.hp * (level - 1), mp + perLevel.mp * (level - 1));
}

export function newSheet({ duel, homestead }: Content, heroClass: HeroClass, level: number): Sheet {
  return {
    class: heroClass.id,
    level,
    xp: (level - 1) * duel.xpPerLevel,
    armour: duel.armour,
    flask: duel.flaskCharges,
    kits: duel.repairKits,
    coins: 0,
    seeds: homestead.seeds,
    pack: {},
    oneUps: 0,
    keys: [],
    duelsWon: {},
  };
}

/** The second of a kind teaches half as much as the first, the third a third, and so on. */
export function xpFor(monster: Monster, sheet: Sheet): number {
  return Math.floor(monster.xp / ((sheet.duelsWon[monster.id] ?? 0) + 1));
}

export function reward(world: World, { species: monster, mind }: Creature<Monster>): void {
  const { sheet } = champion(world);
  const xp = xpFor(monster, sheet);
  const coins = forHero(world, 'loot', monster.coins) + (mind.loot ?? 0);
  sheet.coins += coins;
  sheet.duelsWon[monster.id] = (sheet.duelsWon[monster.id] ?? 0) + 1;
  tell(world, { type: 'duel-won', enemy: monster.id, xp, coins });
  gainXp(world, xp);
}

export function gainXp(world: World, xp: number): void {
  const { vitals, sheet, heroClass } = champion(world);
  const { xpPerLevel, topLevel, flaskCharges } = world.content.duel;
  sheet.xp += xp;
  const level = Math.min(topLevel, 1 + Math.floor(sheet.xp / xpPerLevel));
  if (level <= sheet.level) return;
  sheet.level = level;
  sheet.flask = flaskCharges;
  Object.assign(vitals, vitalsAtLevel(heroClass, level));
  tell(world, { type: 'levelled', level });
}
