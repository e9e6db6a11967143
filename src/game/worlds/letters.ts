import type { Cell } from '../../core/grid';
import { TERRAIN } from '../../rules/terrain';
import { FIND_LETTERS } from '../../rules/valley/finds';
import type { World } from '../../rules/world';

/** The map letter of whatever is on top in a cell. */
export function letterAt({ board, finds }: World, cell: Cell): string {
  const organism = board.at(cell);
  if (organism) return organism.species.letter;
  const find = finds.find((lying) => lying.cell === cell);
  return find ? FIND_LETTERS[find.kind] : TERRAIN[board.terrain[cell]!].letter;
}
