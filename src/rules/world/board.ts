import { bitCount, CellSet, lowestBit } from '../../core/cell-set';
import type { Dice } from '../../core/dice';
import { UNREACHABLE } from '../../core/distances';
import { NOWHERE, type Cell, type Grid } from '../../core/grid';
import type { Species } from '../tables/tables';
import {
  blankOrganism,
  is,
  renew,
  type Creature,
  type Organism,
  type Population,
} from './organism';
import { NEVER, Roster } from './roster';
import { TERRAIN, type Terrain } from './terrain';

/** A set of directions, a bit for each in the order of DIRECTIONS. Unlike a list, it costs nothing. */
export type Ways = number;

/** At 4 * ways + n, the nth of those ways. */
const NTH_WAY = Uint8Array.from({ length: 64 }, (_, index) => {
  return [1, 2, 4, 8].filter((way) => way & (index >> 2))[index & 3] ?? 0;
});

/** One of the ways, at random; none if there are none. */
export function pickWay(ways: Ways, dice: Dice): Ways {
  return ways === 0 ? 0 : NTH_WAY[4 * ways + dice.below(bitCount(ways))]!;
}

// What is known of a cell, in one byte. The low four bits are its exits.
const EXITS = 15;
const PASSABLE = 16;
const FERTILE = 32;
const VACANT_BIT = 6;
const VACANT = 1 << VACANT_BIT;

function survey(grid: Grid, terrain: readonly Terrain[]): Uint8Array {
  const { width, size } = grid;
  const facts = new Uint8Array(size);
  terrain.forEach((ground, cell) => {
    const { passable, fertile } = TERRAIN[ground];
    if (!passable) return;
    facts[cell]! |= PASSABLE | VACANT | (fertile ? FERTILE : 0);
    if (cell + width < size) facts[cell + width]! |= 1;
    if (grid.x(cell) > 0) facts[cell - 1]! |= 2;
    if (cell >= width) facts[cell - width]! |= 4;
    if (grid.x(cell) < width - 1) facts[cell + 1]! |= 8;
  });
  return facts;
}

/** The terrain and who stands on it, with the indexes that keep a round cheap. */
export class Board {
  /** One for each initiative, highest first: the order of a round. */
  readonly rosters: Roster<Organism>[];
  nextId = 1;

  private readonly occupants: (Organism | undefined)[];
  private readonly populations = new Map<string, Population>();
  private facts: Uint8Array;
  /** For each cell, how many plants with an aura stand beside it. */
  private readonly auras: Uint8Array;
  private readonly strides: Int32Array;
  /** The bodies of dead wildlife are used again, so nothing may hold one from round to round. */
  private readonly spares: Organism[] = [];
  // Made when first wanted. Fields that appeared only then would give boards many shapes, and slow every call.
  private openEdge: Cell[] | null = null;
  private queue: Int32Array | null = null;
  private minded: Roster<Organism>[] | null = null;

  constructor(
    readonly grid: Grid,
    public terrain: readonly Terrain[],
    species: readonly Species[],
  ) {
    this.occupants = new Array<Organism | undefined>(grid.size).fill(undefined);
    this.facts = survey(grid, terrain);
    this.auras = new Uint8Array(grid.size);
    this.strides = Int32Array.of(-grid.width, 1, grid.width, -1);
    const initiatives = [...new Set(species.map((row) => row.initiative))].sort((a, b) => b - a);
    this.rosters = initiatives.map(() => new Roster());
    for (const row of species) {
      const roster = this.rosters[initiatives.indexOf(row.initiative)]!;
      const cells = new CellSet(grid);
      this.populations.set(row.id, {
        species: row,
        roster,
        cells,
        count: 0,
        diet: [],
        seeks: null,
        scent: null,
      });
    }
    for (const population of this.populations.values()) {
      if (population.species.kind !== 'animal') continue;
      const { needs, seeks } = population.species;
      population.diet = needs.eats.map((id) => this.population(id));
      population.seeks = seeks === null ? null : this.population(seeks);
    }
  }

  /** Turns every cell of one terrain into another. Returns whether there was any. */
  replaceTerrain(from: Terrain, to: Terrain): boolean {
    if (!this.terrain.includes(from)) return false;
    const everyone = this.everyone();
    for (const organism of everyone) this.radiate(organism, -1);
    this.terrain = this.terrain.map((terrain) => (terrain === from ? to : terrain));
    this.facts = survey(this.grid, this.terrain);
    this.openEdge = null;
    for (const organism of everyone) {
      this.occupy(organism);
      this.radiate(organism, 1);
    }
    return true;
  }

  at(cell: Cell): Organism | undefined {
    return this.occupants[cell];
  }

  passable(cell: Cell): boolean {
    return cell !== NOWHERE && (this.facts[cell]! & PASSABLE) !== 0;
  }

  fertile(cell: Cell): boolean {
    return (this.facts[cell]! & FERTILE) !== 0;
  }

  free(cell: Cell): boolean {
    return cell !== NOWHERE && (this.facts[cell]! & VACANT) !== 0;
  }

  besideAura(cell: Cell): boolean {
    return this.auras[cell] !== 0;
  }

  /** The directions that lead to passable terrain. */
  exits(cell: Cell): Ways {
    return this.facts[cell]! & EXITS;
  }

  /** The directions that lead to a free cell. */
  freeWays(cell: Cell): Ways {
    const {
      facts,
      grid: { width },
    } = this;
    const exits = this.exits(cell);
    const free =
      (exits & 1 && facts[cell - width]! >> VACANT_BIT) |
      (exits & 2 && (facts[cell + 1]! >> VACANT_BIT) << 1) |
      (exits & 4 && (facts[cell + width]! >> VACANT_BIT) << 2) |
      (exits & 8 && (facts[cell - 1]! >> VACANT_BIT) << 3);
    return free;
  }

  /** The neighbour in the first of the ways. `ways &= ways - 1` goes on to the next. */
  along(cell: Cell, ways: Ways): Cell {
    return cell + this.strides[lowestBit(ways)]!;
  }

  /** The neighbour in one of the ways, at random; NOWHERE if there are none. */
  pick(cell: Cell, ways: Ways, dice: Dice): Cell {
    return ways === 0 ? NOWHERE : this.along(cell, pickWay(ways, dice));
  }

  /** The passable neighbour in the direction with this index, or NOWHERE. */
  beside(cell: Cell, way: number): Cell {
    return (this.exits(cell) >> way) & 1 ? cell + this.strides[way]! : NOWHERE;
  }

  /** The passable neighbours of a cell, or those in some of the ways. */
  around(cell: Cell, ways: Ways = this.exits(cell)): Cell[] {
    const cells: Cell[] = [];
    for (; ways !== 0; ways &= ways - 1) cells.push(this.along(cell, ways));
    return cells;
  }

  freeAround(cell: Cell): Cell[] {
    return this.around(cell, this.freeWays(cell));
  }

  /** The cells by which the board can be entered. */
  edge(): readonly Cell[] {
    this.openEdge ??= [...this.terrain.keys()].filter(
      (cell) => this.grid.onEdge(cell) && this.passable(cell),
    );
    return this.openEdge;
  }

  /** For every cell, the steps over passable terrain to the nearest source, or UNREACHABLE. */
  distancesFrom(
    sources: readonly Cell[],
    distances: Int32Array = new Int32Array(this.grid.size),
  ): Int32Array {
    distances.fill(UNREACHABLE);
    const queue = (this.queue ??= new Int32Array(this.grid.size));
    queue.set(sources);
    for (const source of sources) distances[source] = 0;
    const { facts, strides } = this;
    for (let next = 0, queued = sources.length; next < queued; next++) {
      const cell = queue[next]!;
      for (let way = 0; way < 4; way++) {
        const neighbour = cell + strides[way]!;
        if (((facts[cell]! >> way) & 1) === 0 || distances[neighbour]! >= 0) continue;
        distances[neighbour] = distances[cell]! + 1;
        queue[queued++] = neighbour;
      }
    }
    return distances;
  }

  population(speciesId: string): Population {
    const population = this.populations.get(speciesId);
    if (!population) throw new Error(`The content has no "${speciesId}".`);
    return population;
  }

  /** Everyone alive, in the order in which they act. */
  everyone(): Organism[] {
    return this.rosters.flatMap((roster) => roster.living());
  }

  /** The monsters and insurers, in the order in which they act. */
  creatures(): Creature[] {
    this.minded ??= this.rosters.filter((roster) =>
      [...this.populations.values()].some(
        (population) =>
          population.roster === roster && ['monster', 'insurer'].includes(population.species.kind),
      ),
    );
    const creatures: Creature[] = [];
    for (const { members } of this.minded)
      for (const one of members) if (one.alive && one.mind) creatures.push(one as Creature);
    return creatures;
  }

  /** The cells of the wanted species in the square around a cell, in no order. */
  cellsWithin(centre: Cell, radius: number, wanted: (species: Species) => boolean): Cell[] {
    const cells: Cell[] = [];
    const found: Cell[] = [];
    for (const population of this.populations.values()) {
      if (population.count === 0 || !wanted(population.species)) continue;
      const count = population.cells.collectWithin(centre, radius, found);
      for (let index = 0; index < count; index++) cells.push(found[index]!);
    }
    return cells;
  }

  /** Everyone alive of one species, oldest first. */
  members<S extends Species>(species: S): Organism<S>[] {
    const { count, roster } = this.population(species.id);
    if (count === 0) return [];
    return roster.living().filter((organism) => organism.species === species) as Organism<S>[];
  }

  /** A new organism that is not yet on the board. */
  create<S extends Species>(species: S, cell: Cell, id: number = this.nextId++): Organism<S> {
    const organism = this.spares.pop() ?? blankOrganism();
    return renew(organism, this.population(species.id), cell, id) as Organism<S>;
  }

  add<O extends Organism>(organism: O): O {
    organism.alive = true;
    organism.population.count++;
    organism.population.roster.add(organism);
    this.occupy(organism);
    this.radiate(organism, 1);
    return organism;
  }

  move(organism: Organism, to: Cell): void {
    this.vacate(organism);
    organism.cell = to | 0;
    this.occupy(organism);
  }

  remove(organism: Organism): void {
    organism.alive = false;
    organism.population.count--;
    organism.population.roster.remove(organism);
    this.vacate(organism);
    this.radiate(organism, -1);
  }

  /** Passes over an organism's turns until a round. Only for turns that would change nothing. */
  rest({ population, slot }: Organism, until: number): void {
    population.roster.nextTurns[slot] = Math.min(until, NEVER - 1);
  }

  sweep(): void {
    for (const roster of this.rosters) roster.sweep(this.spares);
  }

  private occupy(organism: Organism): void {
    organism.population.cells.add(organism.cell);
    this.occupants[organism.cell] = organism;
    this.facts[organism.cell]! &= ~VACANT;
  }

  private vacate({ population, cell }: Organism): void {
    population.cells.delete(cell);
    this.occupants[cell] = undefined;
    this.facts[cell]! |= VACANT;
  }

  private radiate(organism: Organism, change: number): void {
    if (!is(organism, 'plant') || !organism.species.aura) return;
    for (const cell of this.around(organism.cell)) this.auras[cell]! += change;
  }
}
