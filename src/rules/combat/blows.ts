// The arithmetic of attacks. Nothing here changes anything.
import { clamp, scaled } from '../../core/arithmetic';
import type { Bearer } from '../effects/bearer';
import { adjusted } from '../effects/matching';
import type { Bout, Foe } from './bout';
import { announcedMove } from './monster-moves';
import type { Monster } from './tables';

export interface Strike {
  /** The damage of each hit, before the effects of either side. */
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
export function activeSpecial({ species, vitals }: Foe): Partial<Monster['special']> {
  return vitals.mp > 0 ? species.special : {};
}

function hit({ content, hero, counters }: Bout, percent: number): number {
  const { powerBonus, opening } = content.duel;
  const extra = clamp(
    Math.floor((hero.power - hero.species.power) / powerBonus.per),
    0,
    powerBonus.most,
  );
  return scaled(hero.heroClass.weapon.damage + extra, percent, counters.enemyOpen ? opening : 100);
}

/** Whether the count of swings makes the next light attack a bonus. */
function bonusDue({ hero, counters }: Bout): boolean {
  const { every } = hero.heroClass.bonus;
  return every !== undefined && (counters.swings + 1) % every === 0;
}

export function lightStrike(bout: Bout, lucky: boolean): Strike {
  if (!lucky && !bonusDue(bout)) return { hits: [hit(bout, 100)] };
  const { name, hits, percent } = bout.hero.heroClass.bonus;
  return { hits: new Array<number>(hits).fill(hit(bout, percent)), move: name };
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

/** One hit, as the effects of the striker and then of the struck change it. */
export function withEffects(
  bout: Bout,
  striker: Bearer | null,
  struck: Bearer,
  damage: number,
  action?: string,
): number {
  const { content, counters } = bout;
  if (!counters.tactics) return damage;
  const dealt = striker
    ? adjusted('strike', damage, { content, bout, self: striker, foe: struck, action })
    : damage;
  return adjusted('struck', dealt, { content, bout, self: struck, foe: striker, action });
}

/** One hit of the enemy's announced move. */
export function enemyBlow(bout: Bout, defending: boolean): Blow {
  const { content, hero, enemy, counters } = bout;
  const { armour, pack } = hero.sheet;
  const move = announcedMove(bout);
  const { frenzy = 100, breath, drains = 0, name } = activeSpecial(enemy);
  const breathes = breath !== undefined && (counters.enemyAttacks + 1) % breath.every === 0;
  const unblockable = breathes || move.unblockable === true;
  const { lastStand = 0, reflects = 0, absorbsPer } = armour > 0 ? hero.heroClass.armour : {};
  const landed = scaled(
    withEffects(bout, enemy, hero, move.damage ?? 0),
    frenzy,
    breathes ? breath.percent : 100,
    defending && !unblockable ? 100 - hero.heroClass.defend.blocks : 100,
    pack.star && !unblockable ? 100 - content.items.star.absorbs : 100,
    armour === 0
      ? (content.duel.unarmoured ?? 100)
      : hero.vitals.hp * 100 < hero.vitals.maxHp * lastStand
        ? HALF
        : 100,
  );
  const absorbed = absorbsPer === undefined ? 0 : Math.floor(hero.vitals.mp / absorbsPer);
  const damage = Math.max(0, landed - absorbed);
  return {
    damage,
    move: breathes ? name : enemy.species.moves && move.name,
    unblockable,
    reflected: scaled(damage, reflects),
    drained: scaled(damage, drains),
  };
}
