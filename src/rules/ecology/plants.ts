import { NOWHERE, type Cell } from '../../core/grid';
import { afflictOnMap, slay } from '../effects/world-scene';
import { seasonOf } from '../old-saga/year/calendar';
import { rooted } from '../tables/registry';
import type { Species } from '../tables/tables';
import { is, type Organism } from '../world/organism';
import type { World } from '../world/world';
import { bear, takesRoot } from './births';
import type { Plant } from './tables';

/** Whether a plant's poison and aura work on a species. */
export function suffersFrom(species: Species, plant: Plant): boolean {
  if (species.kind === 'animal') return !species.immuneTo.includes(plant.id);
  return !rooted(species);
}

/** Whether standing on a cell would put a species in a plant's aura. */
export function inAura({ board }: World, species: Species, cell: Cell): boolean {
  if (!board.besideAura(cell)) return false;
  for (let ways = board.exits(cell); ways !== 0; ways &= ways - 1) {
    const other = board.at(board.along(cell, ways));
    if (other && is(other, 'plant') && other.species.aura && suffersFrom(species, other.species)) {
      return true;
    }
  }
  return false;
}

function radiate(world: World, plant: Organism<Plant>): void {
  const { board } = world;
  for (let ways = board.exits(plant.cell); ways !== 0; ways &= ways - 1) {
    const victim = board.at(board.along(plant.cell, ways));
    if (victim && victim.kind !== 'plant' && suffersFrom(victim.species, plant.species)) {
      const { inflicts, id } = plant.species;
      if (inflicts && victim.vitals) afflictOnMap(world, victim, inflicts, id);
      else slay(world, victim, plant, 'aura');
    }
  }
}

function spread(world: World, { species, population, cell: parent }: Organism<Plant>): void {
  const { board } = world;
  let soil = 0;
  for (let ways = board.freeWays(parent); ways !== 0; ways &= ways - 1) {
    if (takesRoot(world, species, board.along(parent, ways))) soil |= ways & -ways;
  }
  const cell = board.pick(parent, soil, world.dice.ecology);
  if (cell !== NOWHERE && world.ecology.maySeed(world, population, cell))
    bear(world, species, cell);
}

export function plantTurn(world: World, plant: Organism<Plant>): void {
  const { aura, spreads } = plant.species;
  if (aura) radiate(world, plant);
  if (spreads === 0) return;
  // Most organisms are plants, so one roll schedules the next success instead of one for each try.
  plant.nextSeed = Math.max(plant.nextSeed, world.round * spreads);
  while (plant.nextSeed < (world.round + 1) * spreads) {
    for (let left = world.saga ? (seasonOf(world)?.growth ?? 1) : 1; left > 0; left--)
      spread(world, plant);
    plant.nextSeed += 1 + world.dice.ecology.missesBeforeHit(world.content.ecology.spreadChance);
  }
  if (!aura) world.board.rest(plant, Math.floor(plant.nextSeed / spreads));
}
