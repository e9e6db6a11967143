import type { Cell } from '../../core/grid';
import { memoize } from '../../core/memoize';
import type { Monster } from '../combat/tables';
import type { Creature, Organism } from '../organism';
import { ofKind } from '../registry';
import type { Content } from '../tables';
import type { World } from '../world';

/** How many of the species that feeds a lord are in his land. It is counted afresh, and never kept. */
export function larderCount({ board }: World, { species, mind }: Creature<Monster>): number {
  const { larder } = species;
  return larder ? board.population(larder.species).cells.countWithin(mind.home, larder.range) : 0;
}

/** What his people keep it at. */
export const usualStock = ({ needs }: NonNullable<Monster['larder']>): number =>
  Math.ceil(1.5 * needs);

export function isFed(world: World, monster: Creature<Monster>): boolean {
  const { larder } = monster.species;
  if (world.duel?.enemy === monster && world.duel.tactics?.starved) return false;
  return larder !== undefined && larderCount(world, monster) >= larder.needs;
}

const keepersOf = memoize((content: Content): Map<string, Monster[]> => {
  const keepers = new Map<string, Monster[]>();
  for (const lord of ofKind(content, 'monster')) {
    const id = lord.larder?.species;
    if (id) keepers.set(id, [...(keepers.get(id) ?? []), lord]);
  }
  return keepers;
});

/** The land of a lord who cannot spare an animal from his larder. It stays there, unless it is frightened or baited. */
export function penOf(
  world: World,
  { species, cell }: Organism,
): { post: Cell; range: number } | null {
  const { board, content } = world;
  for (const keeper of keepersOf(content).get(species.id) ?? []) {
    const { range } = keeper.larder!;
    for (const lord of board.members(keeper) as Creature<Monster>[]) {
      const post = lord.mind.home;
      if (
        board.grid.range(cell, post) <= range &&
        larderCount(world, lord) <= usualStock(keeper.larder!)
      )
        return { post, range };
    }
  }
  return null;
}
