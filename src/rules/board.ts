import { CellSet } from '../core/cell-set';
import { DIRECTIONS, NOWHERE, type Cell, type Grid } from '../core/grid';
import type { Organism, Population } from './organism';
import type { Species } from './tables';
import { TERRAIN, type Terrain } from './terrain';

/** The terrain and who stands on it, with the indexes that keep a round cheap. */
export class Board {
  /** One list for each initiative, highest first, each oldest first: the order of a round. */
  readonly rosters: Organism[][];
  nextId = 1;

  private readonly occupants: (Organism | undefined)[];
  private readonly populations: Map<string, Population>;
  private readonly rosterOfInitiative: Organism[][] = [];
  /** For each cell, a bit for each direction that leads to passable terrain. */
  private readonly exits: Uint8Array;
  private readonly strides: readonly number[];
  private openEdge: Cell[] | undefined;

  constructor(
    readonly grid: Grid,
    readonly terrain: readonly Terrain[],
    species: readonly Species[],
  ) {
    this.occupants = new Array<Organism | undefined>(grid.size).fill(undefined);
    this.populations = new Map(
      species.map((row) => [row.id, { species: row, cells: new CellSet(grid), count: 0 }]),
    );
    const initiatives = [...new Set(species.map((row) => row.initiative))].sort((a, b) => b - a);
    this.rosters = initiatives.map((initiative) => (this.rosterOfInitiative[initiative] = []));
    this.strides = [-grid.width, 1, grid.width, -1];
    const passable = Uint8Array.from(terrain, (ground) => Number(TERRAIN[ground].passable));
    this.exits = passable.map((_, cell) => {
      const [x, y] = [grid.x(cell), grid.y(cell)];
      const beside = [
        grid.cell(x, y - 1),
        grid.cell(x + 1, y),
        grid.cell(x, y + 1),
        grid.cell(x - 1, y),
      ];
      return beside.reduce((bits, next, way) => bits | ((passable[next] ?? 0) << way), 0);
    });
  }

  at(cell: Cell): Organism | undefined {
    return this.occupants[cell];
  }

  passable(cell: Cell): boolean {
    return cell !== NOWHERE && TERRAIN[this.terrain[cell]!].passable;
  }

  free(cell: Cell): boolean {
    return this.passable(cell) && !this.occupants[cell];
  }

  /** The passable neighbour in the direction with this index, or NOWHERE. */
  beside(cell: Cell, way: number): Cell {
    return (this.exits[cell]! >> way) & 1 ? cell + this.strides[way]! : NOWHERE;
  }

  /** The passable neighbours of a cell. */
  around(cell: Cell): Cell[] {
    const cells: Cell[] = [];
    for (let way = 0; way < DIRECTIONS.length; way++) {
      const next = this.beside(cell, way);
      if (next !== NOWHERE) cells.push(next);
    }
    return cells;
  }

  freeAround(cell: Cell): Cell[] {
    return this.around(cell).filter((next) => !this.occupants[next]);
  }

  /** The cells by which the board can be entered. */
  edge(): readonly Cell[] {
    this.openEdge ??= [...this.terrain.keys()].filter(
      (cell) => this.grid.onEdge(cell) && this.passable(cell),
    );
    return this.openEdge;
  }

  population(speciesId: string): Population {
    const population = this.populations.get(speciesId);
    if (!population) throw new Error(`The content has no "${speciesId}".`);
    return population;
  }

  /** Everyone alive, in the order in which they act. */
  everyone(): Organism[] {
    return this.rosters.flatMap((roster) => roster.filter((organism) => organism.alive));
  }

  /** Everyone alive of one species, oldest first. */
  members<S extends Species>(species: S): Organism<S>[] {
    return this.rosterOfInitiative[species.initiative]!.filter(
      (organism) => organism.alive && organism.species === species,
    ) as Organism<S>[];
  }

  /** A new organism that is not yet on the board. */
  create<S extends Species>(species: S, cell: Cell, id: number = this.nextId++): Organism<S> {
    return {
      id,
      species,
      population: this.population(species.id),
      cell,
      power: species.power,
      alive: false,
      misses: 0,
      life: null,
      vitals: null,
      mind: null,
    };
  }

  add<O extends Organism>(organism: O): O {
    organism.alive = true;
    organism.population.count++;
    organism.population.cells.add(organism.cell);
    this.occupants[organism.cell] = organism;
    this.rosterOfInitiative[organism.species.initiative]!.push(organism);
    return organism;
  }

  move(organism: Organism, to: Cell): void {
    organism.population.cells.delete(organism.cell);
    organism.population.cells.add(to);
    this.occupants[organism.cell] = undefined;
    this.occupants[to] = organism;
    organism.cell = to;
  }

  /** It stays in its roster until the next sweep, so that a round can go on walking the list. */
  remove(organism: Organism): void {
    organism.alive = false;
    organism.population.count--;
    organism.population.cells.delete(organism.cell);
    this.occupants[organism.cell] = undefined;
  }

  sweep(): void {
    for (const roster of this.rosters) {
      let kept = 0;
      for (const organism of roster) if (organism.alive) roster[kept++] = organism;
      roster.length = kept;
    }
  }
}
