// The hero's own resources, on the map. In a duel they are part of the exchange.
import { heroFighter } from '../combat/bout';
import { harm } from '../combat/harm';
import { luckOf } from '../combat/luck';
import {
  consume,
  costOf,
  healUp,
  letFly,
  repairArmour,
  whyCannotPay,
  whyNotHeal,
  whyNotRepair,
  whyNotUse,
} from '../combat/self-care';
import { bearerOf, heroDid, injure, WorldScene } from '../effects/world-scene';
import { carried, stow } from '../hero/pack';
import { provoke } from '../monsters/friends';
import { whyUnhittable } from '../monsters/nature';
import type { Refusal } from '../round/commands';
import type { CommandRule } from '../round/stages';
import { isMonster } from '../world/organism';
import { inSight } from '../world/sight';
import { champion, heroOf } from '../world/world';
import { heroKilled, layBait, whyNotBait } from './fieldcraft';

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
    whyNotUse(world.content, heroFighter(world), item, { why: 'needs-target' }, false),
  perform: (world, { item }) => consume(new WorldScene(world), heroFighter(world), item, null),
};

export const throwAt: CommandRule<'throw'> = {
  refuse(world, { item, x, y }) {
    const { board, content } = world;
    const { body } = heroOf(world);
    const cell = board.grid.cell(x, y);
    if (carried(world, item) === 0) return { why: 'none-left', of: item };
    const range = content.pedlar.throwRange;
    const tooFar: Refusal | null =
      board.grid.range(body.cell, cell) > range ? { why: 'too-far', range } : null;
    if (item === 'meat') return whyNotBait(world, cell) ?? tooFar;
    // What is out of sight gets the same answer as an empty cell, so that asking reveals nothing.
    const target = inSight(world, cell) ? board.at(cell) : undefined;
    if (!target || target === body) return { why: 'needs-target' };
    return tooFar ?? whyUnhittable(target.species);
  },
  perform(world, { item, x, y }) {
    const { board, content, dice } = world;
    const { body } = heroOf(world);
    const cell = board.grid.cell(x, y);
    if (item === 'meat') return layBait(world, cell);
    // A lifeform, which acts first, may have eaten it or walked off.
    const target = board.at(cell);
    if (!target) return stow(champion(world).sheet, item, -1);
    const scene = new WorldScene(world);
    if (item === 'berries') {
      if (isMonster(target)) provoke(world, target);
      consume(scene, heroFighter(world), item, target.mind ? bearerOf(world, target) : null);
      if (!target.vitals) harm(world, target, 1, { how: 'poison', by: body.species.id });
    } else {
      const returns = letFly(scene, heroFighter(world), item, luckOf(dice.duel));
      if (isMonster(target)) provoke(world, target);
      injure(
        world,
        returns ? body : target,
        content.items[item].damage,
        { how: item, by: body.species.id },
        !returns,
      );
    }
    if (!target.alive) heroKilled(world, target);
  },
};
