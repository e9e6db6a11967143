import type { World } from '../world/world';
import { Habitats } from './habitats';

export function ecologyUpkeep(world: World): void {
  world.ecology.upkeep(world);
}

/** Not to be asked until the world has all its places. */
export function habitatsOf(world: World): Habitats {
  return (world.habitats ??= new Habitats(world));
}
