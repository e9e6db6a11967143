// The hero's own resources, on the map. In a duel they are part of the exchange.
import { heroFighter } from '../combat/bout';
import { luckOf } from '../combat/luck';
import {
  costOf,
  eatFood,
  healUp,
  letFly,
  repairArmour,
  whyCannotPay,
  whyNotHeal,
  whyNotRepair,
  whyNotUse,
  type Food,
} from '../combat/self-care';
import type { CommandRule } from '../commands';
import { heroDid, injure, WorldScene } from '../effects/world-scene';
import { carried } from '../hero/pack';
import { provoke } from '../monsters/friends';
import { whyUnhittable } from '../monsters/nature';
import { isMonster } from '../organism';
import { inSight } from '../sight';
import { heroOf } from '../world';

export const heal: CommandRule<'heal'> = {
  refuse(world) {
    const [{ content }, hero] = [world, heroFighter(world)];
    return whyNotHeal(content, hero) ?? whyCannotPay(hero, costOf(content, hero, 'heal', null));
  },
  perform(world) {
    const hero = heroFighter(world);
    hero.vitals.mp -= costOf(world.content, hero, 'heal', null);
    healUp(new WorldScene(world), hero);
    heroDid(world, 'act', { action: 'heal' });
  },
};

export const repair: CommandRule<'repair'> = {
  refuse: (world) => whyNotRepair(world.content, heroFighter(world)),
  perform: (world) => repairArmour(new WorldScene(world), heroFighter(world)),
};

export const use: CommandRule<'use'> = {
  refuse: (world, { item }) =>
    whyNotUse(world.content, heroFighter(world), item, { why: 'needs-target' }),
  perform: (world, { item }) => eatFood(new WorldScene(world), heroFighter(world), item as Food),
};

export const throwAt: CommandRule<'throw'> = {
  refuse(world, { item, x, y }) {
    const { board, content } = world;
    const { body } = heroOf(world);
    const cell = board.grid.cell(x, y);
    if (carried(world, item) === 0) return { why: 'none-left', of: item };
    // What is out of sight gets the same answer as an empty cell, so that asking reveals nothing.
    const target = inSight(world, cell) ? board.at(cell) : undefined;
    if (!target || target === body) return { why: 'needs-target' };
    const range = content.pedlar.throwRange;
    return board.grid.range(body.cell, cell) > range
      ? { why: 'too-far', range }
      : whyUnhittable(target.species);
  },
  perform(world, { item, x, y }) {
    const { board, content, dice } = world;
    const { body } = heroOf(world);
    const target = board.at(board.grid.cell(x, y))!;
    const returns = letFly(new WorldScene(world), heroFighter(world), item, luckOf(dice.duel));
    if (isMonster(target)) provoke(world, target);
    injure(
      world,
      returns ? body : target,
      content.items[item].damage,
      { how: item, by: body.species.id },
      !returns,
    );
  },
};
