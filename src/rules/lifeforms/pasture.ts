import { Dice } from '../../core/dice';
import { fingerprint } from '../../core/hash';
import { wrapped, type LifeformAction } from './actions';
import type { Surroundings } from './mind';
import type { LifeNumbers, MatchSettings } from './tables';
import { emptyTally, type CauseOfDeath, type Tally } from './tally';

export interface Individual {
  /** Which of the match's species it belongs to. */
  readonly species: number;
  readonly speciesName: string;
  readonly name: string;
  readonly born: number;
  x: number;
  y: number;
  energy: number;
  memory: string | null;
  lastAction: LifeformAction | '';
  alive: boolean;
}

/** The board of a match: grass that wraps, and the lifeforms on it. */
export class Pasture implements Surroundings {
  readonly width: number;
  readonly height: number;
  readonly dice: Dice;
  step = 0;
  /** Oldest first. */
  individuals: Individual[] = [];

  private births = 0;
  /** By species. No rule reads them, so they are no part of the hash. */
  private readonly tallies: Tally[] = [];
  private readonly cells: (Individual | undefined)[];
  /** Grass is kept as the total regrowth at which it is full again, so that growing costs nothing. */
  private readonly fullAt: Int32Array;

  constructor(
    readonly numbers: LifeNumbers,
    { seed, width, height }: Pick<MatchSettings, 'seed' | 'width' | 'height'>,
  ) {
    [this.width, this.height] = [width, height];
    this.dice = Dice.seeded(seed, 'lifeforms');
    this.cells = new Array<Individual | undefined>(width * height).fill(undefined);
    this.fullAt = new Int32Array(width * height);
  }

  greenness(x: number, y: number): number {
    const lack = this.fullAt[y * this.width + x]! - this.step * this.numbers.regrowth;
    return this.numbers.fullGrass - Math.max(0, lack);
  }

  setGreenness(x: number, y: number, greenness: number): void {
    const { regrowth, fullGrass } = this.numbers;
    this.fullAt[y * this.width + x] = this.step * regrowth + fullGrass - greenness;
  }

  occupant(x: number, y: number): Individual | undefined {
    return this.cells[y * this.width + x];
  }

  tallyOf(species: number): Tally {
    return (this.tallies[species] ??= emptyTally());
  }

  beside({ x, y }: Individual, dx: number, dy: number): [x: number, y: number] {
    return [wrapped(x + dx, this.width), wrapped(y + dy, this.height)];
  }

  add(
    { species, speciesName }: Pick<Individual, 'species' | 'speciesName'>,
    x: number,
    y: number,
    energy: number,
  ): Individual {
    const individual: Individual = {
      species,
      speciesName,
      name: `${speciesName}-${++this.births}`,
      born: this.step,
      x,
      y,
      energy,
      memory: null,
      lastAction: '',
      alive: true,
    };
    this.individuals.push(individual);
    this.cells[y * this.width + x] = individual;
    return individual;
  }

  move(individual: Individual, x: number, y: number): void {
    this.cells[individual.y * this.width + individual.x] = undefined;
    individual.x = x;
    individual.y = y;
    this.cells[y * this.width + x] = individual;
  }

  /** It leaves its cell at once, and the list of individuals at the end of the step. */
  kill(individual: Individual, cause: CauseOfDeath): void {
    this.tallyOf(individual.species).deaths[cause]++;
    this.cells[individual.y * this.width + individual.x] = undefined;
    individual.alive = false;
  }

  hash(): string {
    const { width, height, step, births, individuals } = this;
    const grown = step * this.numbers.regrowth;
    const grazed: number[] = [];
    this.fullAt.forEach((fullAt, cell) => fullAt > grown && grazed.push(cell, fullAt - grown));
    return fingerprint([width, height, step, births, individuals, grazed, this.dice.state()]);
  }
}
