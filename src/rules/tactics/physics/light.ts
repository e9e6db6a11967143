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

/** From how far a cell can be seen, by one who sees `range` cells in daylight. */
export function sightOf(state: State, cell: Cell, range: number, flames?: readonly Cell[]): number {
  if (!locationAt(state, cell)?.dark) return range;
  const lit = (flames ?? flamesOf(state)).some((flame) =>
    state.grid.inDisc(flame, FIRELIGHT, cell),
  );
  return lit ? range : range - DARKNESS;
}
