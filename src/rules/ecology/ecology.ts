import type { Cell } from '../../core/grid';
import type { Organism, Population } from '../world/organism';
import type { Life } from '../world/state';
import type { World } from '../world/world';
import type { Animal } from './tables';

export const ECOLOGY_NAMES = ['classic', 'living'] as const;
export type EcologyName = (typeof ECOLOGY_NAMES)[number];

export type Activity = 'wandering' | 'grazing' | 'hunting' | 'courting';

/** Where animals choose to step, and when life begins and ends. Collisions are the same in all. */
export interface Ecology {
  name: EcologyName;
  animalTurn(world: World, animal: Organism<Animal>): void;
  mayBreed(world: World, animal: Organism<Animal>, mate: Organism<Animal>): boolean;
  /** Whether an animal might step onto a victim in the next few rounds. */
  mightAttack(world: World, animal: Organism<Animal>, victim: Organism): boolean;
  /** What an animal is up to. Changes nothing. */
  activity(world: World, animal: Organism<Animal>): Activity;
  /** Whether there is room for one more of a plant's population. */
  maySeed(world: World, plants: Population, cell: Cell): boolean;
  /** The needs of a new animal. Founders have no parents. */
  newLife(world: World, species: Animal, parents: Organism[]): Life | null;
  /** Called once the eater has had its bite, whether or not the meal survived it. */
  fed(world: World, eater: Organism<Animal>, meal: Organism): void;
  /** What happens to the whole board once a round. */
  upkeep(world: World): void;
}

export function ecologyUpkeep(world: World): void {
  world.ecology.upkeep(world);
}
