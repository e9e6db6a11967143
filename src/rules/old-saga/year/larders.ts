import type { Cell } from '../../../core/grid';

import type { Monster } from '../../combat/tables';
import { isMonster, type Creature, type Organism } from '../../world/organism';
import type { World } from '../../world/world';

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

const roundUps = new WeakMap<World, { round: number; lords: Creature<Monster>[] }>();

/** Every animal asks, so the lords are looked for only once a round. */
function keepersOf(world: World): Creature<Monster>[] {
  const { board, round } = world;
  const known = roundUps.get(world);
  if (known?.round === round) return known.lords;
  const lords = board
    .creatures()
    .filter(isMonster)
    .filter(({ species }) => species.larder);
  roundUps.set(world, { round, lords });
  return lords;
}

/** The land of a lord who cannot spare an animal from his larder. It stays there, unless it is frightened or baited. */
export function penOf(
  world: World,
  { species, cell }: Organism,
): { post: Cell; range: number } | null {
  for (const lord of keepersOf(world)) {
    const larder = lord.species.larder!;
    if (larder.species !== species.id || !lord.alive) continue;
    const [post, range] = [lord.mind.home, larder.range];
    if (
      world.board.grid.range(cell, post) <= range &&
      larderCount(world, lord) <= usualStock(larder)
    )
      return { post, range };
  }
  return null;
}
