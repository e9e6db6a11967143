// Darkness, and what lifts it.
import type { Cell } from '../../../core/grid';
import type { Actor, State } from '../model/state';
import { locationAt } from '../model/year';

/** How much less far everybody sees in the dark, and how far a flame lights it. */
const DARKNESS = 2;
const FIRELIGHT = 2;

/** Whatever would spill fire is alight. */
const isLamp = ({ species }: Actor): boolean =>
  species.effects?.some((effect) => effect.do.spill) ?? false;

/** The cells that give light. */
export const flamesOf = ({ fires, actors }: State): Cell[] => [
  ...fires.keys(),
  ...actors.filter(isLamp).map(({ cell }) => cell),
];

/** Asked only in the dark, since it looks at everybody. */
type FlameFinder = (state: State) => readonly Cell[];

/** From how far a cell can be seen, by one who sees `range` cells in daylight. */
export function sightOf(
  state: State,
  cell: Cell,
  range: number,
  flames: FlameFinder = flamesOf,
): number {
  if (!locationAt(state, cell)?.dark) return range;
  const lit = flames(state).some((flame) => state.grid.inDisc(flame, FIRELIGHT, cell));
  return lit ? range : range - DARKNESS;
}

/** Whether a cell has light enough for one who sees `range` cells in daylight. */
export const isLitFor = (
  state: State,
  eye: Cell,
  cell: Cell,
  range: number,
  flames: FlameFinder,
): boolean =>
  state.grid.inDisc(eye, Math.max(0, range - DARKNESS), cell) ||
  state.grid.inDisc(eye, sightOf(state, cell, range, flames), cell);
