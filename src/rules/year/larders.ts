import type { Monster } from '../combat/tables';
import type { Creature } from '../organism';
import type { World } from '../world';

/** How many of the species that feeds a lord are in his land. It is counted afresh, and never kept. */
export function larderCount({ board }: World, { species, mind }: Creature<Monster>): number {
  const { larder } = species;
  return larder ? board.population(larder.species).cells.countWithin(mind.home, larder.range) : 0;
}

export function isFed(world: World, monster: Creature<Monster>): boolean {
  const { larder } = monster.species;
  if (world.duel?.enemy === monster && world.duel.tactics?.starved) return false;
  return larder !== undefined && larderCount(world, monster) >= larder.needs;
}
