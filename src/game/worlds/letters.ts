import type { Cell } from '../../core/grid';
import { CROP_LETTERS, cropAt } from '../../rules/homestead/crops';
import { FIND_LETTERS } from '../../rules/quest/finds';
import { TERRAIN } from '../../rules/world/terrain';
import type { World } from '../../rules/world/world';

/** The map letter of whatever is on top in a cell. */
export function letterAt(world: World, cell: Cell): string {
  const { board, finds } = world;
  const organism = board.at(cell);
  if (organism) return organism.species.letter;
  const find = finds.find((lying) => lying.cell === cell);
  if (find) return FIND_LETTERS[find.kind];
  const crop = cropAt(world, cell);
  return crop ? CROP_LETTERS[crop.kind] : TERRAIN[board.terrain[cell]!].letter;
}
