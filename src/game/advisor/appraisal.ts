// What a position in a duel is worth, in HP. It reads rows, and knows none by name.
import { sum } from '../../core/arithmetic';
import { memoize } from '../../core/memoize';
import { activeSpecial } from '../../rules/combat/blows';
import type { Bout } from '../../rules/combat/bout';
import { comingMove } from '../../rules/combat/monster-moves';
import type { Monster } from '../../rules/combat/tables';
import type { StatusRow } from '../../rules/effects/tables';
import { grownYield } from '../../rules/homestead/crops';
import type { Content } from '../../rules/tables/tables';
import type { Vitals } from '../../rules/world/state';
import type { Setting } from '../view/duel-view';

/** What the hero's reserves are worth to him, each in HP. */
export interface Prices {
  mp: number;
  armour: number;
  /** The share of its effect that an unspent flask, kit or good is worth. */
  kept: number;
}

/** For a duel that others will follow, and for the last of all, in which reserves count only as means. */
export const THRIFTY: Prices = { mp: 0.75, armour: 0.9, kept: 0.8 };
export const ALL_IN: Prices = { mp: 0.45, armour: 0.5, kept: 0.45 };

/** What is still to come is overrated a little, or a search would put it off beyond its horizon. */
const CAUTION = 1.25;
const A_TURN = 0.4;
const DEFEAT = -10_000;
/** His last HP count half as much again. */
const LAST_HP = 40;
/** For a stack of a status that neither hurts nor heals by the round. */
const A_STACK = { passing: 1.5, lasting: 4 };

/** The HP that a status takes in a round, once and for each stack. */
const drainOf = memoize(({ effects }: StatusRow): { flat: number; each: number } => {
  const drain = (per: boolean): number =>
    sum(
      effects.map((effect) =>
        effect.on === 'round' && Boolean(effect.per) === per
          ? (effect.do.suffer ?? 0) - (effect.do.heal ?? 0)
          : 0,
      ),
    );
  return { flat: drain(false), each: drain(true) };
});

/** What his statuses will cost their bearer. Once the duel is over, only what works by the round counts. */
function burden({ statuses }: Content, vitals: Vitals, duelling: boolean): number {
  let total = 0;
  if (!vitals.statuses) return total;
  for (const status of statuses!) {
    const stacks = vitals.statuses[status.id];
    if (!stacks) continue;
    const { flat, each } = drainOf(status);
    if (flat || each) total += flat * stacks + (each * stacks * (stacks + 1)) / 2;
    else if (duelling)
      total +=
        (status.harmful ? stacks : -stacks) * A_STACK[status.lasting ? 'lasting' : 'passing'];
  }
  return total;
}

const meanBlow = memoize((monster: Monster): number => {
  const moves = [monster, ...(monster.phases ?? [])].flatMap((stage) => stage.moves ?? []);
  return moves.length === 0
    ? monster.damage
    : sum(moves.map(({ damage = 2, hits = 1 }) => damage * hits)) / moves.length;
});

function reserves({ content, hero }: Setting, { mp, armour, kept }: Prices): number {
  const { sheet, vitals, heroClass } = hero;
  const {
    health = 0,
    chivalry = 0,
    mushroom = 0,
    shell = 0,
    star = 0,
    guarana = 0,
    berries = 0,
    meat = 0,
  } = sheet.pack;
  const crop = grownYield(content);
  const { items } = content;
  const goods =
    crop * (health + mp * chivalry) +
    items.mushroom.heals * mushroom +
    items.shell.damage * shell +
    10 * star +
    18 * (guarana + berries + meat);
  const flask = sheet.flask * (heroClass.flask.hp + mp * heroClass.flask.mp);
  // A good takes a turn to use, and a flask or a kit does not.
  return (
    mp * vitals.mp +
    armour * sheet.armour +
    kept * (flask + armour * content.duel.armour * sheet.kits + 0.6 * goods) +
    sheet.coins
  );
}

/** What the rest of the enemy will cost. */
function toCome(bout: Bout): number {
  const { content, hero, enemy, counters, round } = bout;
  const { weapon } = hero.heroClass;
  const blow = meanBlow(enemy.species) + sum(bout.friends.map(({ aid }) => (aid?.damage ?? 6) / 2));
  const rises = enemy.mind.risen ? 0 : (activeSpecial(enemy).risesWith ?? 0);
  const fire =
    hero.burnLit === null
      ? 0
      : Math.max(0, hero.burnLit + content.burn.lasts - 1 - round) * content.burn.damage;
  const edge = ((counters.enemyOpen ? 1 : 0) + (counters.ambush ? 1.6 : 0)) * (weapon.damage / 2);
  const hp = enemy.vitals.hp + rises;
  const left = Math.max(hp / 4, hp - 0.8 * (fire + burden(content, enemy.vitals, true)) - edge);
  const move = comingMove(bout);
  const coming = (move?.damage ?? 0) * (move?.hits ?? 1);
  const daunted = enemy.vitals.mp === 0 ? 0.85 : 1;
  return (CAUTION * daunted * left * Math.max(blow, 7)) / weapon.damage + 0.7 * (coming - blow);
}

/** The hero's own side of the account. */
function worthOf(setting: Setting, prices: Prices, duelling: boolean): number {
  const { content, hero } = setting;
  const hp = hero.vitals.hp - 0.8 * burden(content, hero.vitals, duelling);
  return hp + 0.5 * Math.min(hp, LAST_HP) + reserves(setting, prices);
}

export function appraise(bout: Bout, prices: Prices): number {
  const { enemy, outcome, counters } = bout;
  if (outcome === 'lost') return DEFEAT - enemy.vitals.hp + (counters.tactics?.turns ?? 0);
  const own = worthOf(bout, prices, outcome === null) - A_TURN * (counters.tactics?.turns ?? 0);
  return outcome === 'won' ? own + (enemy.mind.loot ?? 0) : own - toCome(bout) - (outcome ? 15 : 0);
}
