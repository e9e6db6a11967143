// The arithmetic of a duel. The blow, the menu's preview and a bot's plan all come from here.
import { clamp, scaled } from '../../core/arithmetic';
import { humanOf } from '../registry';
import type { Duel, Vitals } from '../state';
import type { Content } from '../tables';
import type { HeroClass, Monster } from './tables';

export type Counters = Omit<Duel, 'enemy'>;

export const FRESH_COUNTERS: Readonly<Counters> = {
  swings: 0,
  enemyAttacks: 0,
  enemyOpen: false,
  enemySkips: false,
  ambush: false,
};

/** All that the next blow depends on. */
export interface Bout {
  content: Content;
  hero: { heroClass: HeroClass; power: number; vitals: Vitals; armour: number; stars: number };
  enemy: { species: Monster; vitals: Vitals };
  counters: Counters;
}

export interface Strike {
  /** The damage of each hit. */
  hits: number[];
  move?: string;
}

export interface Blow {
  damage: number;
  move?: string;
  /** Nothing but armour lessens it. */
  unblockable: boolean;
  /** What the hero's armour returns. */
  reflected: number;
  /** What the monster would heal, if it had room. */
  drained: number;
}

const HALF = 50;

/** A monster's MP is its nerve: at 0 its special stops. */
export function activeSpecial(species: Monster, vitals: Vitals): Partial<Monster['special']> {
  return vitals.mp > 0 ? species.special : {};
}

function weaponDamage({ content, hero }: Bout): number {
  const { per, most } = content.duel.powerBonus;
  const extraPower = hero.power - humanOf(content).power;
  return hero.heroClass.weapon.damage + clamp(Math.floor(extraPower / per), 0, most);
}

function hit(bout: Bout, percent: number): number {
  const opening = bout.counters.enemyOpen ? bout.content.duel.opening : 100;
  return scaled(weaponDamage(bout), percent, opening);
}

/** Whether the count of swings makes the next light attack a bonus. */
function bonusDue({ hero, counters }: Bout): boolean {
  const { every } = hero.heroClass.bonus;
  return every !== undefined && (counters.swings + 1) % every === 0;
}

export function lightStrike(bout: Bout, lucky: boolean): Strike {
  if (!lucky && !bonusDue(bout)) return { hits: [hit(bout, 100)] };
  const { name, hits, percent } = bout.hero.heroClass.bonus;
  return { hits: Array.from({ length: hits }, () => hit(bout, percent)), move: name };
}

export function heavyCost({ content, counters }: Bout): number {
  return counters.ambush ? 0 : content.duel.heavyMp;
}

export function heavyStrike(bout: Bout): Strike {
  const { heavy, special } = bout.hero.heroClass;
  return bout.counters.ambush
    ? { hits: [hit(bout, special.ambush ?? heavy)], move: special.name }
    : { hits: [hit(bout, heavy)] };
}

export function specialStrike(bout: Bout): Strike {
  const { strikes, name } = bout.hero.heroClass.special;
  return { hits: strikes === undefined ? [] : [hit(bout, strikes)], move: name };
}

export function enemyBlow({ content, hero, enemy, counters }: Bout, defending: boolean): Blow {
  const { frenzy = 100, breath, drains = 0, name } = activeSpecial(enemy.species, enemy.vitals);
  const breathes = breath !== undefined && (counters.enemyAttacks + 1) % breath.every === 0;
  const { lastStand = 0, reflects = 0, absorbsPer } = hero.armour > 0 ? hero.heroClass.armour : {};
  const landed = scaled(
    enemy.species.damage,
    frenzy,
    breathes ? breath.percent : 100,
    defending && !breathes ? 100 - hero.heroClass.defend.blocks : 100,
    hero.stars > 0 && !breathes ? 100 - content.items.star.absorbs : 100,
    hero.vitals.hp * 100 < hero.vitals.maxHp * lastStand ? HALF : 100,
  );
  const absorbed = absorbsPer === undefined ? 0 : Math.floor(hero.vitals.mp / absorbsPer);
  const damage = Math.max(0, landed - absorbed);
  return {
    damage,
    move: breathes ? name : undefined,
    unblockable: breathes,
    reflected: scaled(damage, reflects),
    drained: scaled(damage, drains),
  };
}
