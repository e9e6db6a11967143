// Species that players wrote. They step outside `resolve`, since no preview may run a script.
import type { Cell } from '../../../core/grid';
import { partsOf, type LifeformAction } from '../../lifeforms/actions';
import { isLifeform, isOpen, lifeformsIn } from '../model/actors';
import { groundAt, isFree } from '../model/board';
import type { Round } from '../model/round';
import type { Actor, State } from '../model/state';
import { marksOf } from '../physics/shapes';
import { freezes, isNearHero } from './thinking';
import { tryStep, type Marks } from './walking';

/** For each species, those who are asked. Their answers come in this order. */
export function herdsToAsk(state: State): Actor[][] {
  const awake = state.actors.filter(
    (actor) => isLifeform(actor) && isNearHero(state, actor) && actor.mind !== 'sleeps',
  );
  return lifeformsIn(state.content).map((row) => awake.filter(({ species }) => species === row));
}

/** Whether a step here would set nothing off. */
export function isHarmless(state: State, cell: Cell): boolean {
  const { onEnter, fall, drop } = groundAt(state, cell);
  return (
    isFree(state, cell) &&
    !onEnter &&
    (fall ?? drop) === undefined &&
    !state.fires.has(cell) &&
    state.arrivals.every((arrival) => arrival.cell !== cell)
  );
}

export const allMarks = (state: State): Marks =>
  new Set(state.actors.flatMap((actor) => marksOf(state, actor)));

/** Only a harmless step is honoured, so nothing befalls the hero that was not announced. */
export function lifeformsStep(round: Round, choices: readonly (LifeformAction | null)[]): void {
  const { state } = round;
  const { grid } = state;
  if (choices.length === 0) return;
  const marks = allMarks(state);
  for (const [index, actor] of herdsToAsk(state).flat().entries()) {
    const { verb, dx, dy } = partsOf(choices[index] ?? 'SitStill');
    if (verb !== 'Move' || isOpen(state, actor)) continue;
    if (marks.has(actor.cell) && freezes(state, actor)) continue;
    // For lifeforms y grows upward.
    const cell = grid.cell(grid.x(actor.cell) + dx, grid.y(actor.cell) - dy);
    if (isHarmless(state, cell)) tryStep(round, actor, marks, cell);
  }
}
