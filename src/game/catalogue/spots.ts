// Where things lie in a new world, as seen from where the hero starts.
import { UNREACHABLE } from '../../core/distances';
import { bearing, type Bearing, type Cell, type Point } from '../../core/grid';
import { heroOf, type World } from '../../rules/world/world';

export interface Spot extends Point {
  /** The shortest walk to beside it, with nothing alive in the way. Null if there is none. */
  steps: number | null;
  bearing: Bearing | null;
}

export type Spotter = (cell: Cell) => Spot;

export function spotterFor(world: World): Spotter {
  const { grid } = world.board;
  const start = heroOf(world).body.cell;
  const walk = world.board.distancesFrom([start]);
  return (cell) => {
    const ways = grid
      .square(cell, 1)
      .map((near) => walk[near]!)
      .filter((steps) => steps !== UNREACHABLE);
    return {
      ...grid.point(cell),
      steps: ways.length > 0 ? Math.min(...ways) : null,
      bearing: bearing(grid.point(start), grid.point(cell)),
    };
  };
}

export function nearestFirst<T extends Spot>(spots: readonly T[]): T[] {
  const far = ({ steps }: Spot): number => steps ?? Number.MAX_SAFE_INTEGER;
  return spots.toSorted((a, b) => far(a) - far(b));
}
