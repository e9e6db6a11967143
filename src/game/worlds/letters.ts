import type { Cell } from '../../core/grid';
import type { Find } from '../../rules/state';
import { TERRAIN } from '../../rules/terrain';
import type { World } from '../../rules/world';

export const FIND_LETTERS: Record<Find['kind'], string> = { key: 'k' };

/** The map letter of whatever is on top in a cell. */
export function letterAt({ board, finds }: World, cell: Cell): string {
  const organism = board.at(cell);
  if (organism) return organism.species.letter;
  const find = finds.find((lying) => lying.cell === cell);
  return find ? FIND_LETTERS[find.kind] : TERRAIN[board.terrain[cell]!].letter;
}
