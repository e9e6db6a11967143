import type { Dice } from '../../core/dice';
import type { Cell } from '../../core/grid';
import { introduce, takesRoot } from '../../rules/ecology/births';
import { wildlife } from '../../rules/registry';
import { TERRAIN } from '../../rules/terrain';
import { onHomestead, type World } from '../../rules/world';

/** A leap and a step: nothing that starts further off can meet the hero in the first round. */
const CLEARING = 3;
/** However small the board, classic mode starts with a pair of everything. */
const FEWEST = { classic: 2, living: 0 };

/** Scatters the first animals and plants, in numbers that suit the board. */
export function settleFounders(world: World, dice: Dice, start: Cell): void {
  const { board, content } = world;
  const ecology = world.ecology.name;
  const open = [...board.terrain.keys()].filter(
    (cell) =>
      TERRAIN[board.terrain[cell]!].fertile &&
      board.free(cell) &&
      board.grid.steps(cell, start) > CLEARING &&
      !onHomestead(world, cell),
  );
  const founders = wildlife(content).flatMap((species) => {
    const wanted = species.founders[ecology];
    const share = Math.round((wanted * board.grid.size) / content.ecology.area[ecology]);
    return Array.from({ length: wanted && Math.max(FEWEST[ecology], share) }, () => species);
  });
  // Shuffled, so that no species is always the older one in a race for a cell.
  const cells = dice.shuffled(open);
  for (const species of dice.shuffled(founders)) {
    const cell = cells.pop();
    if (cell === undefined) return;
    if (species.kind === 'animal' || takesRoot(world, species, cell))
      introduce(world, species, cell);
  }
}
