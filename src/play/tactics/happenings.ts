// What programs hear of a game of rules 3: the events of the rules, and what became of their orders.
import type { Cell, Grid, Point } from '../../core/grid';
import type { GameEvent } from '../../rules/tactics/model/events';

export type Happening = { round: number; text: string | null } & (
  | ({ type: GameEvent['type'] } & Point)
  /** A sentence of the log, which may tell of several events. */
  | { type: 'told' }
  /** What a lifeform printed, or its fault. */
  | { type: 'note'; tone: 'speech'; text: string }
  | { type: 'refused' | 'stopped'; command: string; reason: string }
  | { type: 'ended'; status: 'won' | 'lost'; cause: string }
);

/** With points in place of cells. */
export function happeningOf(event: GameEvent, round: number, grid: Grid): Happening {
  const pair = (cell: Cell): number[] => [grid.x(cell), grid.y(cell)];
  const placed = <T extends { cell: Cell }>({ cell, ...rest }: T): Omit<T, 'cell'> & Point => ({
    ...rest,
    ...grid.point(cell),
  });
  const { type, ...fields } = event;
  return {
    round,
    type,
    ...placed(fields),
    ...(type === 'moved' && { from: pair(event.from) }),
    ...(type === 'blow' && { cells: event.cells.map(pair), victims: event.victims.map(placed) }),
    ...(type === 'collided' && { into: placed(event.into) }),
    ...(type === 'found' && { find: { kind: event.find.kind, colour: event.find.colour } }),
    text: null,
  };
}
