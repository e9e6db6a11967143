import type { Dice } from '../../core/dice';
import { distanceMap, UNREACHABLE } from '../../core/distances';
import { NOWHERE, type Cell, type Grid } from '../../core/grid';
import { hills } from '../../core/noise';
import { BLOCKED, findPath } from '../../core/paths';
import { TERRAIN, type Terrain } from '../../rules/world/terrain';

/** Roads bend toward low ground, and share a way where they can. */
const DIGGING: Partial<Record<Terrain, number>> = { ground: 4, oldTree: 8, water: 14, rock: 24 };
const ON_A_ROAD = 2;

/** Terrain while it is being shaped. */
export class Land {
  readonly terrain: Terrain[];
  /** Cells that no road may cut through. */
  readonly kept = new Set<Cell>();
  /** The name of its great landform. */
  form = 'plain';
  private readonly slope: (cell: Cell) => number;
  /** What its slope adds to the cost of digging, for each cell that a road has considered. */
  private readonly steepness: (number | undefined)[];

  constructor(
    readonly grid: Grid,
    readonly dice: Dice,
  ) {
    this.terrain = new Array<Terrain>(grid.size).fill('ground');
    this.slope = hills(grid, dice, 4);
    this.steepness = new Array<undefined>(grid.size).fill(undefined);
  }

  /** The cell at an offset from another; NOWHERE off the board. */
  offset(from: Cell, dx: number, dy: number): Cell {
    return this.grid.cell(this.grid.x(from) + dx, this.grid.y(from) + dy);
  }

  set(cell: Cell, terrain: Terrain): void {
    if (cell !== NOWHERE && !this.kept.has(cell)) this.terrain[cell] = terrain;
  }

  /** Sets a cell for good. */
  keep(cell: Cell, terrain: Terrain): void {
    this.terrain[cell] = terrain;
    this.kept.add(cell);
  }

  road(from: Cell, to: Cell): Cell[] {
    const path = findPath(this.grid, {
      from,
      isGoal: (cell) => cell === to,
      cost: (cell) => {
        if (this.kept.has(cell)) return BLOCKED;
        const digging = DIGGING[this.terrain[cell]!];
        if (digging === undefined) return ON_A_ROAD;
        return digging + (this.steepness[cell] ??= Math.floor(this.slope(cell) / 150));
      },
      atLeast: (cell) => ON_A_ROAD * this.grid.steps(cell, to),
    });
    for (const cell of path ? [from, ...path] : []) this.set(cell, 'road');
    return path ?? [];
  }

  /** Fills in ground that cannot be reached, with whatever closes it in. */
  fillPockets(start: Cell): void {
    const open = (cell: Cell): boolean => TERRAIN[this.terrain[cell]!].passable;
    const distances = distanceMap(this.grid, [start], open);
    for (const cell of this.terrain.keys()) {
      if (!open(cell) || distances[cell] !== UNREACHABLE) continue;
      const walls = this.grid.neighbours(cell).map((next) => this.terrain[next]);
      this.set(cell, walls.find((wall) => wall === 'oldTree' || wall === 'water') ?? 'rock');
    }
  }
}
