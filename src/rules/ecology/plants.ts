import { DIRECTIONS, NOWHERE, type Cell } from '../../core/grid';
import { slay } from '../harm';
import type { Organism } from '../organism';
import { rooted } from '../registry';
import type { Species } from '../tables';
import type { World } from '../world';
import { bear, takesRoot } from './births';
import type { Plant } from './tables';

/** Whether a plant's poison and aura work on a species. */
export function suffersFrom(species: Species, plant: Plant): boolean {
  if (species.kind === 'animal') return !species.immuneTo.includes(plant.id);
  return !rooted(species);
}

/** Whether standing on a cell would put a species in a plant's aura. */
export function inAura({ board }: World, species: Species, cell: Cell): boolean {
  for (let way = 0; way < DIRECTIONS.length; way++) {
    const next = board.beside(cell, way);
    const plant = next === NOWHERE ? undefined : board.at(next)?.species;
    if (plant?.kind === 'plant' && plant.aura && suffersFrom(species, plant)) return true;
  }
  return false;
}

function radiate(world: World, plant: Organism<Plant>): void {
  for (const cell of world.board.around(plant.cell)) {
    const victim = world.board.at(cell);
    if (victim && suffersFrom(victim.species, plant.species)) slay(world, victim, plant, 'aura');
  }
}

function spread(world: World, { species, cell: parent }: Organism<Plant>): void {
  const soil = world.board.freeAround(parent).filter((cell) => takesRoot(world, species, cell));
  const cell = world.dice.ecology.pick(soil);
  if (cell !== undefined && world.ecology.maySeed(world, species, cell)) bear(world, species, cell);
}

export function plantTurn(world: World, plant: Organism<Plant>): void {
  if (plant.species.aura) radiate(world, plant);
  // Most organisms are plants, so one roll schedules the next success instead of one for each try.
  plant.misses -= plant.species.spreads;
  while (plant.misses < 0) {
    spread(world, plant);
    plant.misses += 1 + world.dice.ecology.missesBeforeHit(world.content.ecology.spreadChance);
  }
}
