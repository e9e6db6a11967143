import type { Cell } from '../../core/grid';
import { BLOCKED, findPath } from '../../core/paths';
import { is, type Organism } from '../world/organism';
import type { World } from '../world/world';
import { enter } from './collisions';
import { suffersFrom } from './plants';
import type { Animal } from './tables';

/** It stays this close, and no closer, so that it is not under the hero's feet. */
const HEEL = 2;
/** It goes for what is this close to the hero. */
const WATCH = 3;
const LONGEST_WAY = 40;

export function follows({ hero, round }: World, animal: Organism): boolean {
  return hero?.follower?.id === animal.id && round <= hero.follower.until && hero.body.alive;
}

/** A led animal keeps to the hero's heel, and goes for what troubles him, monsters aside. */
export function followerTurn(world: World, animal: Organism<Animal>): void {
  const { board } = world;
  const { grid } = board;
  const hero = world.hero!.body;
  const troubles = (cell: Cell): boolean => {
    const other = board.at(cell);
    if (!other || grid.range(cell, hero.cell) > WATCH) return false;
    if (is(other, 'plant'))
      return other.species.poisonous && !suffersFrom(animal.species, other.species);
    const hunts =
      is(other, 'animal') &&
      other.species !== animal.species &&
      other.species.needs.eats.includes(hero.species.id);
    return other.power <= animal.power && (hunts || other.mind?.aim === 'calling');
  };
  const open = (cell: Cell): boolean => {
    const species = board.at(cell)?.species;
    return board.passable(cell) && (!species || (species.kind === 'plant' && !species.poisonous));
  };
  const busy = grid.square(hero.cell, WATCH).some(troubles);
  const [next] =
    findPath(grid, {
      from: animal.cell,
      isGoal: (cell) => (busy ? troubles(cell) : grid.range(cell, hero.cell) === HEEL),
      cost: (cell) => (open(cell) || troubles(cell) ? 1 : BLOCKED),
      budget: LONGEST_WAY,
    }) ?? [];
  if (next !== undefined) enter(world, animal, next);
}
