import { FIND_LETTERS } from '../../../src/game/tactics/worlds/legend';
import { actorAt, groundAt } from '../../../src/rules/tactics/model/board';
import type { State } from '../../../src/rules/tactics/model/state';

/** The board in the letters of a drawn map. `*` is a flame, `%` bones, and `!` somebody about to arrive. */
export function boardOf(state: State): string[] {
  return state.grid.rows((cell) => {
    const arrival = state.arrivals.find((each) => each.cell === cell);
    const find = state.finds.find((each) => each.cell === cell);
    return (
      actorAt(state, cell)?.species.letter ??
      (arrival && (arrival.bones ? '%' : '!')) ??
      (state.fires.has(cell) ? '*' : undefined) ??
      (find && FIND_LETTERS[find.kind]) ??
      groundAt(state, cell).letter
    );
  });
}
