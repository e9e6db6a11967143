import { Dice } from '../../core/dice';
import { release } from '../../rules/lifeforms/released';
import { ofKind } from '../../rules/tables/registry';
import { onHomestead, type World } from '../../rules/world/world';

const CLEARING = 3;

/** Has dice of its own, so that a seed gives the same land with lifeforms as without. */
export function releaseLifeforms(world: World, seed: string): void {
  const { board, content, hero } = world;
  const kinds = ofKind(content, 'lifeform');
  if (kinds.length === 0 || world.drawn) return;
  const open = (cell: number): boolean =>
    board.terrain[cell] === 'ground' &&
    board.free(cell) &&
    !onHomestead(world, cell) &&
    (!hero || board.grid.steps(cell, hero.body.cell) > CLEARING);
  const cells = Dice.seeded(seed, 'lifeforms').shuffled([...board.terrain.keys()].filter(open));
  for (let left = content.lifeforms.founders; left > 0; left--) {
    for (const species of kinds) if (cells.length > 0) release(world, species, cells.pop()!);
  }
}
