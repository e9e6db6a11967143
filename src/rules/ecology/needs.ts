import { forHero } from '../effects/world-scene';
import { seasonOf } from '../old-saga/year/calendar';
import type { Organism } from '../world/organism';
import type { Life } from '../world/state';
import { onHomestead, type World } from '../world/world';
import type { Animal } from './tables';

/** An animal of the living ecology. */
export type Beast = Organism<Animal> & { life: Life };

export function readyToBreed(world: World, { life, species }: Beast): boolean {
  return (
    life.breedsFrom <= world.round &&
    life.energy >= species.needs.breedsAt &&
    (!world.saga || seasonOf(world)?.growth !== 0)
  );
}

export function wantsMate(world: World, beast: Beast): boolean {
  const { count, within } = beast.species.needs.crowd;
  const { population, cell } = beast;
  if (!readyToBreed(world, beast)) return false;
  return population.count < count || population.cells.countWithin(cell, within) < count;
}

export function hungry(world: World, { life, species }: Beast): boolean {
  return life.energy < species.needs.hungryBelow && life.fastsUntil <= world.round;
}

export function preysOnHero(world: World, { species }: Organism): boolean {
  return forHero(world, 'prey', 1, { by: species.id }) > 0;
}

/** Until a hard season makes them bold, hunters leave the hero alone on a road and in his yard. */
export function isSheltered(world: World): boolean {
  if (!world.hero || seasonOf(world)?.bold !== false) return false;
  const { cell } = world.hero.body;
  return world.board.terrain[cell] === 'road' || onHomestead(world, cell);
}

/** In a hard season a hunter goes for the hero on a full stomach. */
export function isBold(world: World, { life }: Beast): boolean {
  return (
    world.saga !== undefined && seasonOf(world)?.bold === true && life.fastsUntil <= world.round
  );
}
