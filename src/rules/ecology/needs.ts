import type { Cell } from '../../core/grid';
import type { Organism, Population } from '../organism';
import type { Life } from '../state';
import type { World } from '../world';
import type { Animal, Crowd } from './tables';

/** An animal of the living ecology. */
export type Beast = Organism<Animal> & { life: Life };

export function uncrowded(population: Population, crowd: Crowd, cell: Cell): boolean {
  return population.cells.countWithin(cell, crowd.within) < crowd.count;
}

export function readyToBreed(world: World, { life, species }: Beast): boolean {
  return life.breedsFrom <= world.round && life.energy >= species.needs.breedsAt;
}

export function wantsMate(world: World, beast: Beast): boolean {
  return (
    readyToBreed(world, beast) && uncrowded(beast.population, beast.species.needs.crowd, beast.cell)
  );
}

export function hungry(world: World, { life, species }: Beast): boolean {
  return life.energy < species.needs.hungryBelow && life.fastsUntil <= world.round;
}
