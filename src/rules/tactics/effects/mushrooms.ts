import type { Cell } from '../../../core/grid';
import { heroOf } from '../model/actors';
import { sees } from '../model/board';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import type { Actor, State } from '../model/state';
import type { MushroomKind } from '../model/tables';
import { aimAtCell } from '../physics/shapes';
import { strike } from './settle';

/** A state of what the hero knows has no kind for a colour that nobody has tried. */
export function kindOf({ content, mushrooms }: State, colour: string): MushroomKind | undefined {
  return content.mushrooms.kinds.find(({ id }) => id === mushrooms[colour]);
}

/** Eaten or thrown, a mushroom does the same. Seeing it work teaches the hero its colour. */
export function mushroomWorks(round: Round, user: Actor, colour: string, cell: Cell): void {
  const { state } = round;
  const kind = kindOf(state, colour);
  if (!kind) return;
  const seen = sees(state, heroOf(state).cell, cell, state.content.range.sight);
  if (seen && !state.tried.includes(colour)) {
    state.tried = [...state.tried, colour];
    tell(round, user, { type: 'tried', colour, kind: kind.id });
  }
  strike(round, user, kind, aimAtCell(state, user.cell, cell));
}
