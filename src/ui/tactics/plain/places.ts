// Where things are, as seen from the hero.
import { bearing, type Bearing, type Cell } from '../../../core/grid';
import { listed } from '../../../core/words';
import { describeOffset, WAY_WORDS } from '../../../game/tactics/wording/actors';
import { heroOf } from '../../../rules/tactics/model/actors';
import type { Actor, State } from '../../../rules/tactics/model/state';
import { centreOf, marksOf } from '../../../rules/tactics/physics/shapes';

export type Locate = (known: State, cell: Cell) => string;

/** "2 right 1 up". */
export const offsetOf: Locate = (known, cell) =>
  describeOffset(known.grid, heroOf(known).cell, cell, WAY_WORDS);

/** "2 right 1 up at 14,9", for a command that names a cell. */
export const addressOf: Locate = (known, cell) =>
  `${offsetOf(known, cell)} at ${known.grid.x(cell)},${known.grid.y(cell)}`;

export const stepsTo = (known: State, cell: Cell): number =>
  known.grid.steps(heroOf(known).cell, cell);

export function nearestFirst<T extends { cell: Cell }>(known: State, things: readonly T[]): T[] {
  return things.toSorted((a, b) => stepsTo(known, a.cell) - stepsTo(known, b.cell));
}

const BEARINGS: Record<Bearing, string> = {
  N: 'up',
  NE: 'up and right',
  E: 'right',
  SE: 'down and right',
  S: 'down',
  SW: 'down and left',
  W: 'left',
  NW: 'up and left',
};
const ROUNDED_TO = 10;

/** "about 20 steps up and right". It is rough, so that it seldom has to be said again. */
export const bearingOf: Locate = (known, cell) => {
  const { grid } = known;
  const way = bearing(grid.point(heroOf(known).cell), grid.point(cell));
  const steps = ROUNDED_TO * Math.round(stepsTo(known, cell) / ROUNDED_TO);
  return way && steps > 0 ? `about ${steps} steps ${BEARINGS[way]}` : 'close by';
};

/** "the row from your cell to 3 left", "all round it". */
export function describeMarks(known: State, actor: Actor): string {
  const { grid } = known;
  const intent = actor.intent!;
  const cells = marksOf(known, actor);
  const at = (cell: Cell): string =>
    cell === heroOf(known).cell ? 'your cell' : offsetOf(known, cell);
  const centre = centreOf(known, actor.cell, intent);
  if (cells.length <= 2) return listed(cells.map(at)) || 'nothing';
  switch (intent.move.shape) {
    case 'ring':
      return 'all round it';
    case 'cross':
      return `${at(centre)} and the cells beside that`;
    case 'square':
      return `${at(centre)} and the cells round that`;
    case 'lines':
    case 'spot':
      return listed(cells.map(at));
    default: {
      const along = cells.toSorted((a, b) => a - b);
      const [from, to] =
        intent.move.shape === 'arc' ? [along[0]!, along.at(-1)!] : [cells[0]!, cells.at(-1)!];
      return `the ${grid.y(from) === grid.y(to) ? 'row' : 'column'} from ${at(from)} to ${at(to)}`;
    }
  }
}
