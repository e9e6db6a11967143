// Questions about the year, and about where in the valley something is.
import type { Cell, Grid } from '../../../core/grid';
import { memoize } from '../../../core/memoize';
import { UNKNOWN_CAMP, type Actor, type Region, type State, type Year } from './state';
import type { Content, Location } from './tables';

export function changeYear(state: State, changes: Partial<Year>): void {
  state.year = { ...state.year!, ...changes };
}

export function isIn({ grid }: State, { first, last }: Region, cell: Cell): boolean {
  const x = grid.x(cell);
  return cell >= first && cell <= last && x >= grid.x(first) && x <= grid.x(last);
}

/** Without a year, the whole board is one place, and has no region. */
export const regionAt = (state: State, cell: Cell): Region | undefined =>
  state.year?.regions.find((region) => isIn(state, region, cell));

export function locationAt(state: State, cell: Cell): Location | undefined {
  const region = regionAt(state, cell);
  return state.content.locations.find(({ id }) => id === region?.id);
}

const smokesOf = memoize(
  ({ camps }: Content) => new Set([UNKNOWN_CAMP, ...camps.map(({ id }) => id)]),
);

/** The indexes of the camps that still stand in a lord's own location. Sites and hunters owe him nothing. */
export function campsOfLord(state: State, lord: Pick<Actor, 'camp' | 'cell'>): number[] {
  const region = regionAt(state, state.camps[lord.camp]?.sign ?? lord.cell);
  return state.camps.flatMap(({ id, sign, cleared }, index) =>
    !cleared && smokesOf(state.content).has(id) && regionAt(state, sign) === region ? index : [],
  );
}

export const hasAllKeys = ({ hero, content }: State): boolean =>
  hero.keys.length >= content.locations.length;

export const inSiege = ({ year }: State): boolean => year?.stage === 'siege';

/** The common who plays this one's part in the valley. */
export const standIn = ({ year }: State, species: string): string =>
  year?.standIns[species] ?? species;

export function cellsIn(
  { grid }: Pick<State, 'grid'>,
  { first, last }: Pick<Region, 'first' | 'last'>,
): Cell[] {
  const cells: Cell[] = [];
  for (let y = grid.y(first); y <= grid.y(last); y++)
    for (let x = grid.x(first); x <= grid.x(last); x++) cells.push(grid.cell(x, y));
  return cells;
}

export const middleOf = (grid: Grid, { first, last }: Pick<Region, 'first' | 'last'>): Cell =>
  grid.cell((grid.x(first) + grid.x(last) + 1) >> 1, (grid.y(first) + grid.y(last) + 1) >> 1);
