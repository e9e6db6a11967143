import type { Cell } from '../../core/grid';
import { introduce } from '../../rules/ecology/births';
import { hire } from '../../rules/homestead/insurers';
import { growTree } from '../../rules/homestead/trees';
import { release } from '../../rules/lifeforms/released';
import { summon } from '../../rules/monsters/spawning';
import type { Species } from '../../rules/tables/tables';
import type { World } from '../../rules/world/world';

const MONSTER_RANGE = 3;

/** Puts anything but the hero on a free cell. A monster keeps to the ground around it. */
export function placeOrganism(world: World, species: Species, cell: Cell, mutation?: string): void {
  if (species.kind === 'monster') {
    summon(world, species, cell, { centre: cell, radius: MONSTER_RANGE }, mutation);
  } else if (species.kind === 'insurer') {
    hire(world, species, cell);
  } else if (species.kind === 'lifeform') {
    release(world, species, cell);
  } else if (species.kind === 'tree') {
    growTree(world, species, cell);
  } else if (species.kind !== 'human') {
    introduce(world, species, cell);
  }
}
