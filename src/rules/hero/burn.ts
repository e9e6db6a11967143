import type { Action } from '../commands';
import { tell } from '../events';
import { harm } from '../harm';
import type { Organism } from '../organism';
import { heroOf, type World } from '../world';

/** Of the rounds after this one, how many the hero will burn in. */
export function burnRoundsLeft({ hero, round, content }: World): number {
  if (!hero || hero.burnLit === null) return 0;
  return Math.max(0, hero.burnLit + content.burn.lasts - 1 - round);
}

/** How many rounds must be played before burn can be lit again. */
export function burnReadyIn({ hero, round, content }: World): number {
  if (!hero || hero.burnLit === null) return 0;
  return Math.max(0, hero.burnLit + content.burn.lasts + content.burn.cools - 1 - round);
}

export function isBurning({ hero, round, content }: World, organism: Organism): boolean {
  return (
    organism === hero?.body && hero.burnLit !== null && round < hero.burnLit + content.burn.lasts
  );
}

export function scorch(world: World, victim: Organism): void {
  const by = heroOf(world).body.species.id;
  harm(world, victim, world.content.burn.damage, { how: 'burn', by });
}

export function scorchAround(world: World): void {
  const { body } = heroOf(world);
  for (const cell of world.board.grid.square(body.cell, 1)) {
    const victim = world.board.at(cell);
    // Planted trees are green wood, or nobody could burn inside his own defences.
    if (victim && victim !== body && victim.species.kind !== 'tree') scorch(world, victim);
  }
}

export const burn: Action<'burn'> = {
  where: 'anywhere',
  refuse(world) {
    const enemy = world.duel?.enemy.species;
    if (enemy?.guardsLair) return { why: 'out-of-reach', species: enemy.id };
    const rounds = burnReadyIn(world);
    return rounds > 0 ? { why: 'burn-cooling', rounds } : null;
  },
  perform(world) {
    heroOf(world).burnLit = world.round;
    tell(world, { type: 'burn-lit' });
    scorchAround(world);
  },
};
