// Which cells a move covers, and whom it hits there.
import { DIRECTIONS, NOWHERE, OFFSETS, type Cell } from '../../../core/grid';
import { isMonster, isObject, traitsOf } from '../model/actors';
import {
  actorAt,
  covers,
  groundAt,
  inLineOfSight,
  isSolid,
  WAYS,
  type ActorFinder,
} from '../model/board';
import type { Actor, Aim, State, Way } from '../model/state';
import type { Move } from '../model/tables';

interface Shape {
  /** It is pointed one way, thrown at a cell, or goes all round. */
  aimed: 'way' | 'cell' | 'round';
  /** It stops at the first body. */
  stops?: true;
  /** It hits more than the row or column that it is pointed along. */
  broad?: true;
  cells(state: State, from: Cell, aim: Aim, reach: number): Cell[];
}

export function lane(state: State, from: Cell, way: Way, reach: number): Cell[] {
  const cells: Cell[] = [];
  for (let cell = from; cells.length < reach; cells.push(cell)) {
    cell = state.grid.neighbour(cell, way);
    if (isSolid(groundAt(state, cell))) break;
  }
  return cells;
}

export function centreOf({ grid }: State, from: Cell, { dx, dy }: Aim): Cell {
  return grid.cell(grid.x(from) + dx, grid.y(from) + dy);
}

const straight: Shape = {
  aimed: 'way',
  cells: (state, from, { way }, reach) => lane(state, from, way, reach),
};

function thrown(spread: (state: State, centre: Cell) => Cell[]): Shape {
  return {
    aimed: 'cell',
    cells(state, from, aim) {
      const centre = centreOf(state, from, aim);
      return centre === NOWHERE ? [] : spread(state, centre);
    },
  };
}

/** Lanes side by side, which each end at a tree or a thing. `half` is the width to each side, so far out. */
function broad(half: (out: number) => number): Shape {
  return {
    aimed: 'way',
    broad: true,
    cells(state, from, { way }, reach) {
      const { grid } = state;
      const ahead = OFFSETS[DIRECTIONS[way]!];
      const cells: Cell[] = [];
      for (let side = -half(reach); side <= half(reach); side++) {
        for (let out = 1; out <= reach; out++) {
          if (Math.abs(side) > half(out)) continue;
          const cell = grid.cell(
            grid.x(from) + ahead.x * out - ahead.y * side,
            grid.y(from) + ahead.y * out + ahead.x * side,
          );
          if (isSolid(groundAt(state, cell))) break;
          if (!inLineOfSight(state, from, cell)) continue;
          cells.push(cell);
          const body = actorAt(state, cell);
          if (body && isObject(body)) break;
        }
      }
      return cells;
    },
  };
}

export const SHAPES: Record<Move['shape'], Shape> = {
  line: straight,
  shot: {
    aimed: 'way',
    stops: true,
    // Whoever is in its way may yet move, but not what is fixed.
    cells(state, from, { way }, reach) {
      const cells = lane(state, from, way, reach);
      const end = cells.findIndex((cell) =>
        state.actors.some(
          (actor) => actor.cell === cell && isObject(actor) && traitsOf(state, actor).fixed,
        ),
      );
      return end < 0 ? cells : cells.slice(0, end + 1);
    },
  },
  charge: { ...straight, stops: true },
  arc: {
    aimed: 'way',
    cells({ grid }, from, { way }) {
      const ahead = grid.neighbour(from, way);
      if (ahead === NOWHERE) return [];
      return [ahead, grid.neighbour(ahead, (way + 1) % 4), grid.neighbour(ahead, (way + 3) % 4)];
    },
  },
  ring: {
    aimed: 'round',
    cells: ({ grid }, from, _, reach) => grid.square(from, reach).filter((cell) => cell !== from),
  },
  // The furthest come first, so that they are out of the way of those behind.
  lines: {
    aimed: 'round',
    cells: (state, from, _, reach) => {
      const cells: Cell[] = [];
      for (const way of WAYS) cells.push(...lane(state, from, way, reach).reverse());
      return cells;
    },
  },
  halo: {
    aimed: 'round',
    cells: ({ grid }, from, _, reach) =>
      grid.disc(from, reach).filter((cell) => grid.range(from, cell) > 1),
  },
  swath: broad(() => 1),
  cone: broad((out) => (out < 4 ? 1 : 2)),
  spot: thrown((_, centre) => [centre]),
  cross: thrown(({ grid }, centre) => [centre, ...grid.neighbours(centre)]),
  square: thrown(({ grid }, centre) => grid.square(centre, 1)),
};

/** An aim one way; a thrown move goes `reach` cells. */
export function aimAlong(way: Way, reach: number = 0): Aim {
  const { x, y } = OFFSETS[DIRECTIONS[way]!];
  // Never -0, nor a float.
  return { way, dx: (x * reach) | 0, dy: (y * reach) | 0 };
}

export function aimAtCell({ grid }: State, from: Cell, to: Cell): Aim {
  return { way: 0, dx: grid.x(to) - grid.x(from), dy: grid.y(to) - grid.y(from) };
}

export function cellsOf(state: State, from: Cell, move: Move, aim: Aim): Cell[] {
  return SHAPES[move.shape]
    .cells(state, from, aim, move.reach)
    .filter((cell) => cell !== NOWHERE && groundAt(state, cell).height !== 'tall');
}

/** A large body is not in the way of its own move, unless it is leaving. */
export function cellsHit(state: State, actor: Actor, move: Move, aim: Aim): Cell[] {
  const cells = cellsOf(state, actor.cell, move, aim);
  if (actor.girth === 0 || move.after?.leap) return cells;
  return cells.filter((cell) => !covers(state.grid, actor, cell));
}

/** The cells that somebody has marked. */
export function marksOf(state: State, actor: Actor): Cell[] {
  return actor.intent ? cellsHit(state, actor, actor.intent.move, actor.intent) : [];
}

export function victimsIn(
  state: State,
  cells: readonly Cell[],
  move: Move,
  occupantOf?: ActorFinder,
): Actor[] {
  const victims: Actor[] = [];
  for (const cell of cells) {
    const actor = occupantOf ? occupantOf(cell) : actorAt(state, cell);
    if (!actor || (move.partisan && !isMonster(actor)) || victims.includes(actor)) continue;
    victims.push(actor);
    if (SHAPES[move.shape].stops) break;
  }
  return victims;
}
