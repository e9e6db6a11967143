import type { Cell } from '../../core/grid';
import { heroFighter } from '../combat/bout';
import { shielded } from '../combat/harm';
import type { Referee } from '../combat/referee';
import { costOf, shoutBites, unnerve, whyCannotPay } from '../combat/self-care';
import { scatter } from '../ecology/lures';
import { injure, WorldScene } from '../effects/world-scene';
import { immune } from '../monsters/nature';
import type { CommandRule } from '../round/stages';
import { at, tell } from '../round/telling';
import { isInsurer, isMonster, type Creature, type Organism } from '../world/organism';
import { heroOf, type World } from '../world/world';
import { isCovered } from './insurers';

/** Those whom a shout would shake. */
export function audience(world: World): Creature[] {
  const bites = shoutBites(heroFighter(world));
  const { board, content, duel } = world;
  const near = board.grid.square(heroOf(world).body.cell, content.homestead.shout.reach);
  const hears = (one: Organism | undefined): one is Creature => {
    if (one && isInsurer(one)) return one.mind.aim !== 'fleeing';
    if (!one || !isMonster(one) || (immune(one.species) && one !== duel?.enemy)) return false;
    return one.vitals.mp > 0 || (bites && one.mind.aim === 'hunting');
  };
  const listeners = new Set([duel?.enemy, ...near.map((cell) => board.at(cell))]);
  return [...listeners].filter(hears);
}

function knockBack({ board }: World, insurer: Creature, from: Cell): void {
  const distance = (cell: Cell): number => board.grid.squaredDistance(from, cell);
  const [furthest] = board.freeAround(insurer.cell).sort((a, b) => distance(b) - distance(a));
  if (furthest !== undefined && distance(furthest) > distance(insurer.cell))
    board.move(insurer, furthest);
}

/** `duel` is the scene of the exchange, if the shout is part of one. */
export function shoutAround(world: World, duel?: Referee): void {
  const { resolve, stuns } = world.content.homestead.shout;
  const { cell, species } = heroOf(world).body;
  const { grid } = world.board;
  const hero = duel?.bout.hero ?? heroFighter(world);
  tell(world, { type: 'shouted' });
  const count = scatter(world, cell);
  if (count > 0) tell(world, { type: 'scattered', count });
  const covered = audience(world).filter((one) => isInsurer(one) && isCovered(world, one));
  // The furthest first, to make room for those behind them.
  const away = (one: Creature): number => grid.steps(cell, one.cell);
  for (const listener of audience(world).sort((a, b) => away(b) - away(a))) {
    const scene = duel && listener === world.duel?.enemy ? duel : new WorldScene(world);
    if (!isMonster(listener) && covered.includes(listener)) continue;
    if (!isMonster(listener)) {
      injure(world, listener, resolve, { how: 'shout', by: species.id }, true);
      listener.mind.stunnedUntil = world.round + stuns;
      knockBack(world, listener, cell);
    } else if (listener.vitals.mp > 0) {
      unnerve(scene, hero, listener);
      tell(world, { type: 'unnerved', ...at(world, listener), mp: listener.vitals.mp });
    }
    if (!shielded(world, listener, 'effect')) scene.fire('shout', hero, listener);
  }
}

export const shout: CommandRule<'shout'> = {
  refuse(world) {
    const hero = heroFighter(world);
    return whyCannotPay(hero, costOf(world.content, hero, 'shout', null));
  },
  perform(world) {
    const hero = heroFighter(world);
    hero.vitals.mp -= costOf(world.content, hero, 'shout', null);
    shoutAround(world);
  },
};
