// A duel played in the head, with the arithmetic of the rules and none of their dice.
import { sum } from '../../core/arithmetic';
import type { Command } from '../../rules/commands';
import {
  activeSpecial,
  enemyBlow,
  heavyCost,
  heavyStrike,
  lightStrike,
  specialStrike,
  type Bout,
} from '../../rules/duel/blows';
import { refill } from '../../rules/hero/gauges';
import type { Tree } from '../../rules/homestead/tables';
import { nourishment } from '../../rules/items/using';

export const FOODS = ['health', 'mushroom', 'chivalry'] as const;
type Food = (typeof FOODS)[number];
const SUPPLIES = ['flask', 'repair', 'shell', ...FOODS] as const;

/** The plainest comes first, and so wins ties. */
export const MOVES = [
  ...(['light', 'heavy', 'special', 'defend', 'heal', 'burn', 'shout'] as const),
  ...SUPPLIES,
];
export type Move = (typeof MOVES)[number];

export interface Spar extends Bout {
  round: number;
  risen: boolean;
  /** The moves that this game has at all. */
  moves: ReadonlySet<Move>;
  supplies: Record<(typeof SUPPLIES)[number], number>;
  /** The last round of his fire, and the first in which it can be lit again. */
  burnsUntil: number;
  burnReady: number;
  /** The trees that have the enemy in reach. */
  trees: readonly Tree[];
}

const isFood = (move: Move): move is Food => FOODS.includes(move as Food);

export function commandFor(move: Move): Command {
  return move === 'shell' || isFood(move) ? { type: 'use', item: move } : { type: move };
}

export function copyOf(spar: Spar): Spar {
  const { hero, enemy, counters, supplies } = spar;
  return {
    ...spar,
    hero: { ...hero, vitals: { ...hero.vitals } },
    enemy: { ...enemy, vitals: { ...enemy.vitals } },
    counters: { ...counters },
    supplies: { ...supplies },
  };
}

export const isOver = ({ hero, enemy }: Spar): boolean =>
  hero.vitals.hp <= 0 || enemy.vitals.hp <= 0;

function costOf(spar: Spar, move: Move): number {
  if (move === 'heavy') return heavyCost(spar);
  if (move === 'defend' || move === 'special') return spar.hero.heroClass[move].mp;
  if (move === 'heal') return spar.content.duel.heal.mp;
  return move === 'shout' ? spar.content.homestead.shout.mp : 0;
}

export function canPlay(spar: Spar, move: Move): boolean {
  const { hero, enemy, supplies, content } = spar;
  if (!spar.moves.has(move) || costOf(spar, move) > hero.vitals.mp) return false;
  if (supplies[move as Food] === 0) return false;
  const { hp, maxHp, mp, maxMp } = hero.vitals;
  switch (move) {
    case 'special':
      return hero.heroClass.special.ambush === undefined || !spar.counters.enemySkips;
    case 'heal':
    case 'health':
    case 'mushroom':
      return hp < maxHp;
    case 'chivalry':
      return mp < maxMp;
    case 'flask':
      return hero.heroClass.flask.hp > 0 ? hp < maxHp : mp < maxMp;
    case 'repair':
      return hero.armour < content.duel.armour;
    case 'burn':
      return !enemy.species.guardsLair && spar.round + 1 >= spar.burnReady;
    case 'shell':
      return !enemy.species.guardsLair;
    case 'shout':
      return enemy.vitals.mp > 0;
    default:
      return true;
  }
}

function wound(spar: Spar, damage: number): void {
  const { species, vitals } = spar.enemy;
  if (vitals.hp <= 0 || (vitals.hp -= damage) > 0 || spar.risen) return;
  spar.risen = true;
  vitals.hp = activeSpecial(species, vitals).risesWith ?? 0;
}

/** A bonus that comes by chance is taken at its average, but never counted on to finish. */
function lightDamage(spar: Spar): number {
  const sure = sum(lightStrike(spar, false).hits);
  const { chance } = spar.hero.heroClass.bonus;
  if (chance === undefined) return sure;
  const average = sure + Math.floor(((sum(lightStrike(spar, true).hits) - sure) * chance) / 100);
  return Math.max(sure, Math.min(average, spar.enemy.vitals.hp - 1));
}

function strike(spar: Spar, damage: number): void {
  wound(spar, damage);
  spar.counters.enemyOpen = false;
}

/** Returns whether the move took the turn. */
function heroActs(spar: Spar, move: Move): boolean {
  const { hero, enemy, counters, content } = spar;
  const { special, flask } = hero.heroClass;
  hero.vitals.mp -= costOf(spar, move);
  if (move in spar.supplies) spar.supplies[move as Food]--;
  if (move === 'light') {
    strike(spar, lightDamage(spar));
    counters.swings++;
  } else if (move === 'heavy') {
    strike(spar, sum(heavyStrike(spar).hits));
    counters.ambush = false;
  } else if (move === 'special') {
    if (special.strikes !== undefined) strike(spar, sum(specialStrike(spar).hits));
    refill(hero.vitals, { hp: special.heals });
    if (special.ambush === undefined) return true;
    counters.enemySkips = counters.ambush = true;
    return false;
  } else if (move === 'burn') {
    spar.burnsUntil = spar.round + content.burn.lasts;
    spar.burnReady = spar.burnsUntil + content.burn.cools + 1;
    wound(spar, content.burn.damage);
  } else if (move === 'shout') {
    enemy.vitals.mp = Math.max(0, enemy.vitals.mp - content.homestead.shout.nerve);
  } else if (move === 'heal') refill(hero.vitals, { hp: content.duel.heal.hp });
  else if (move === 'flask') refill(hero.vitals, flask);
  else if (move === 'repair') hero.armour = content.duel.armour;
  else if (move === 'shell') wound(spar, content.items.shell.damage);
  else if (isFood(move)) refill(hero.vitals, nourishment(content, move));
  return move !== 'flask';
}

export function enemyAnswers(spar: Spar, defending: boolean): void {
  const { hero, enemy, counters } = spar;
  const drowsy = spar.round % 2 === 1 && spar.trees.some(({ drowses }) => drowses !== null);
  if (counters.enemySkips || drowsy) {
    counters.enemySkips = false;
    return;
  }
  const { damage, unblockable, reflected, drained } = enemyBlow(spar, defending);
  counters.enemyAttacks++;
  if (!unblockable && hero.stars > 0) hero.stars--;
  hero.vitals.hp -= damage;
  refill(enemy.vitals, { hp: drained });
  wound(spar, reflected);
  if (!defending) hero.armour = Math.max(0, hero.armour - 1);
  else if (!unblockable) counters.enemyOpen = true;
}

/** Plays a move and the rest of its round, in place. */
export function play(spar: Spar, move: Move): void {
  const { content } = spar;
  if (!heroActs(spar, move)) return;
  spar.round++;
  if (spar.enemy.vitals.hp > 0) enemyAnswers(spar, move === 'defend');
  if (spar.enemy.species.guardsLair) return;
  if (move !== 'burn' && spar.round <= spar.burnsUntil) wound(spar, content.burn.damage);
  let lashes = content.homestead.strikesPerTarget;
  for (const { strikes } of spar.trees) {
    if (strikes && spar.round % strikes.every === 0 && lashes-- > 0) wound(spar, strikes.damage);
  }
}
