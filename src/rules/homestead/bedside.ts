import type { Cell } from '../../core/grid';
import { BLOCKED, findPath } from '../../core/paths';
import type { World } from '../world/world';

/** The free cell that is nearest to the cottage on foot. */
export function bedside({ board, homestead }: World): Cell | undefined {
  if (!homestead) return undefined;
  return findPath(board.grid, {
    from: homestead.cottage,
    isGoal: (cell) => board.free(cell),
    cost: (cell) => (board.passable(cell) ? (board.terrain[cell] === 'road' ? 1 : 2) : BLOCKED),
  })?.at(-1);
}
