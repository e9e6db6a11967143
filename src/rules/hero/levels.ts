import type { HeroClass, Monster } from '../combat/tables';
import { forHero } from '../effects/world-scene';
import { makeOffer } from '../old-saga/offers';
import { tell } from '../round/telling';
import type { Content } from '../tables/tables';
import { fullVitals, type Creature } from '../world/organism';
import type { Sheet, Vitals } from '../world/state';
import { champion, type World } from '../world/world';
import { refill } from './gauges';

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

/** The second of a kind teaches half as much as the first, the third a third. In a saga, only the first. */
export function xpFor(content: Content, monster: Monster, sheet: Sheet): number {
  const beaten = sheet.duelsWon[monster.id] ?? 0;
  return content.saga && beaten > 0 ? 0 : Math.floor(monster.xp / (beaten + 1));
}

export function reward(world: World, { species: monster, mind }: Creature<Monster>): void {
  const { sheet } = champion(world);
  const xp = xpFor(world.content, monster, sheet);
  const bounty = monster.coins + (mind.mutation ? (world.content.saga?.championCoins ?? 0) : 0);
  const coins = forHero(world, 'loot', bounty) + (mind.loot ?? 0);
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
  const gained = level - sheet.level;
  if (gained <= 0) return;
  sheet.level = level;
  if (world.saga) {
    const gain = { hp: gained * heroClass.perLevel.hp, mp: gained * heroClass.perLevel.mp };
    vitals.maxHp += gain.hp;
    vitals.maxMp += gain.mp;
    if (vitals.hp > 0) refill(vitals, gain);
  } else {
    sheet.flask = flaskCharges;
    Object.assign(vitals, vitalsAtLevel(heroClass, level));
  }
  tell(world, { type: 'levelled', level });
  for (let left = world.saga ? gained : 0; left > 0; left--) makeOffer(world, null);
}
