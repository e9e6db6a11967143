import type { Cell } from '../../core/grid';
import { isAlight } from '../old-saga/year/flames';
import { at, tell, witnessed } from '../round/telling';
import type { Organism } from '../world/organism';
import { onHomestead, type World } from '../world/world';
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
    const misses = world.dice.ecology.missesBeforeHit(world.content.ecology.spreadChance);
    organism.nextSeed = (world.round + 1) * species.spreads + misses;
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
  if (!world.board.fertile(cell) || isAlight(world, cell)) return false;
  for (const find of world.finds) if (find.cell === cell) return false;
  // The hero weeds his own yard.
  return !(plant.poisonous && onHomestead(world, cell));
}
