import type { Action, Refusal } from '../commands';
import { tell } from '../events';
import { harm } from '../harm';
import { restore, whyNoGain, type Gain } from '../hero/gauges';
import { carried, stow, type Good } from '../hero/pack';
import { cropGain, grownYield } from '../homestead/crops';
import { isMonster, type Organism } from '../organism';
import type { Content } from '../tables';
import { provoke } from '../valley/monsters';
import { inSight } from '../valley/sight';
import { heroOf, type World } from '../world';
import type { Missile } from './items';

export function isMissile(good: Good): good is Missile {
  return good === 'shell' || good === 'boomerang';
}

export function nourishment(content: Content, food: Exclude<Good, Missile | 'star'>): Gain {
  return food === 'mushroom'
    ? { hp: content.items.mushroom.heals }
    : cropGain(food, grownYield(content));
}

function whyNotCarried(world: World, good: Good): Refusal | null {
  return carried(world, good) > 0 ? null : { why: 'none-left', of: good };
}

function whyUnhittable(target: Organism): Refusal | null {
  return isMonster(target) && target.species.guardsLair
    ? { why: 'out-of-reach', species: target.species.id }
    : null;
}

function hurl(world: World, item: Missile, target: Organism): void {
  const { items } = world.content;
  const { body } = heroOf(world);
  const returns = item === 'boomerang' && world.dice.duel.chance(items.boomerang.risk);
  stow(world, item, -1);
  tell(world, { type: 'thrown', item, returns });
  if (isMonster(target)) provoke(world, target);
  harm(world, returns ? body : target, items[item].damage, { how: item, by: body.species.id });
}

export const use: Action<'use'> = {
  where: 'anywhere',
  refuse(world, { item }) {
    const lacking = whyNotCarried(world, item);
    if (lacking || item === 'star') return lacking ?? { why: 'already-worn' };
    if (!isMissile(item)) return whyNoGain(world, nourishment(world.content, item));
    return world.duel ? whyUnhittable(world.duel.enemy) : { why: 'needs-target' };
  },
  perform(world, { item }) {
    if (isMissile(item)) return hurl(world, item, world.duel!.enemy);
    stow(world, item, -1);
    if (item !== 'star')
      restore(world, nourishment(world.content, item), item === 'mushroom' ? item : 'crop');
  },
};

export const throwAt: Action<'throw'> = {
  where: 'map',
  refuse(world, { item, x, y }) {
    const { board, content } = world;
    const { body } = heroOf(world);
    const cell = board.grid.cell(x, y);
    const lacking = whyNotCarried(world, item);
    if (lacking) return lacking;
    // What is out of sight gets the same answer as an empty cell, so that asking reveals nothing.
    const target = inSight(world, cell) ? board.at(cell) : undefined;
    if (!target || target === body) return { why: 'needs-target' };
    const range = content.pedlar.throwRange;
    return board.grid.range(body.cell, cell) > range
      ? { why: 'too-far', range }
      : whyUnhittable(target);
  },
  perform: (world, { item, x, y }) =>
    hurl(world, item, world.board.at(world.board.grid.cell(x, y))!),
};
