import { NOWHERE, type Cell } from '../../core/grid';
import type { Refusal } from '../round/commands';
import type { CommandRule } from '../round/stages';
import { at, tell } from '../round/telling';
import { row, wildlife } from '../tables/registry';
import type { World } from '../world/world';
import { introduce } from './births';

/** Why nothing can be put on a cell. */
export function whyNotFree({ board }: World, cell: Cell): Refusal | null {
  if (cell === NOWHERE) return { why: 'off-board' };
  if (!board.passable(cell)) return { why: 'impassable', terrain: board.terrain[cell]! };
  const occupant = board.at(cell);
  return occupant ? { why: 'taken', species: occupant.species.id } : null;
}

export const add: CommandRule<'add'> = {
  takesNoTurn: () => true,
  refuse(world, { species, x, y }) {
    const known = wildlife(world.content).some(({ id }) => id === species);
    return known
      ? whyNotFree(world, world.board.grid.cell(x, y))
      : { why: 'not-wildlife', species };
  },
  perform(world, { species, x, y }) {
    const cell = world.board.grid.cell(x, y);
    const organism = introduce(world, row(wildlife(world.content), species), cell);
    tell(world, { type: 'added', ...at(world, organism) });
  },
};
