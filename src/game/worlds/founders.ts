import type { Dice } from '../../core/dice';
import type { Cell } from '../../core/grid';
import { introduce, takesRoot } from '../../rules/ecology/births';
import { habitatsOf } from '../../rules/ecology/habitats';
import type { Animal, Plant } from '../../rules/ecology/tables';
import { wildlife } from '../../rules/registry';
import { onHomestead, type World } from '../../rules/world';

/** A leap and a step: nothing that starts further off can meet the hero in the first round. */
const CLEARING = 3;
/** However small the board, classic mode starts with a pair of everything. */
const FEWEST = { classic: 2, living: 0 };

/** The cells that a founder looks over before it settles for any. */
const VIEWINGS = 24;

/** Whether a cell is the kind of place where a species would be found. */
function suits(world: World, species: Animal | Plant, cell: Cell): boolean {
  if (world.ecology.name === 'classic') return true;
  if (species.kind === 'plant') {
    return world.ecology.maySeed(world, world.board.population(species.id), cell);
  }
  return [null, habitatsOf(world).at(cell)].includes(species.needs.haunts);
}

/** Scatters the first animals and plants, in numbers that suit the board. */
export function settleFounders(world: World, dice: Dice, start: Cell): void {
  const { board, content } = world;
  const ecology = world.ecology.name;
  const open = [...board.terrain.keys()].filter(
    (cell) =>
      board.fertile(cell) &&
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
    if (cells.length === 0) return;
    let index = cells.length - 1;
    for (let left = VIEWINGS; left > 0 && !suits(world, species, cells[index]!); left--) {
      index = dice.below(cells.length);
    }
    const cell = cells[index]!;
    cells[index] = cells.at(-1)!;
    cells.pop();
    if (species.kind === 'animal' || takesRoot(world, species, cell))
      introduce(world, species, cell);
  }
}
