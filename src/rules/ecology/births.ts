import type { Cell } from '../../core/grid';
import { at, tell, witnessed } from '../events';
import type { Organism } from '../organism';
import { TERRAIN } from '../terrain';
import { onHomestead, type World } from '../world';
import type { Animal, Plant } from './tables';

/** Puts an animal or a plant on a free cell, unannounced. */
export function introduce(
  world: World,
  species: Animal | Plant,
  cell: Cell,
  parents: Organism[] = [],
): Organism {
  const organism = world.board.create(species, cell);
  if (species.kind === 'plant') {
    organism.misses = world.dice.ecology.missesBeforeHit(world.content.ecology.spreadChance);
  } else {
    organism.life = world.ecology.newLife(world, species, parents);
  }
  return world.board.add(organism);
}

export function bear(
  world: World,
  species: Animal | Plant,
  cell: Cell,
  parents?: Organism[],
): void {
  const young = introduce(world, species, cell, parents);
  if (witnessed(world, cell)) tell(world, { type: 'born', ...at(world, young) });
}

/** Whether a seed would take on a free cell, crowding aside. */
export function takesRoot(world: World, plant: Plant, cell: Cell): boolean {
  if (!TERRAIN[world.board.terrain[cell]!].fertile) return false;
  if (world.finds.some((find) => find.cell === cell)) return false;
  // The hero weeds his own yard.
  return !(plant.poisonous && onHomestead(world, cell));
}
