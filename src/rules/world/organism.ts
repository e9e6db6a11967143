import type { CellSet } from '../../core/cell-set';
import type { Cell } from '../../core/grid';
import type { Monster } from '../combat/tables';
import type { Insurer } from '../homestead/tables';
import type { Kind, SpeciesOf } from '../tables/registry';
import type { Species } from '../tables/tables';
import type { Roster } from './roster';
import type { Life, Mind, Vitals } from './state';

/** Where the members of one species stand. */
export interface Population {
  readonly species: Species;
  readonly cells: CellSet;
  readonly roster: Roster<Organism>;
  /** The populations that its row names, looked up once. */
  diet: Population[];
  seeks: Population | null;
  /** A cache of the steps from each cell to the nearest member, and the round that it is for. */
  scent: { steps: Int32Array; round: number } | null;
  count: number;
}

export interface Organism<S extends Species = Species> {
  /** Ids rise with time, so the lower id is the older organism. */
  readonly id: number;
  /** Its species' kind. Rows differ in shape, which makes asking them slow. */
  readonly kind: Kind;
  readonly species: S;
  readonly population: Population;
  /** Its place in its roster. */
  slot: number;
  cell: Cell;
  power: number;
  alive: boolean;
  /** For a plant, the next try to spread that will succeed, counting all tries since round 0. */
  nextSeed: number;
  life: Life | null;
  vitals: Vitals | null;
  mind: Mind | null;
}

/** What every turn reads comes first, to share a line of the processor's cache. */
export function blankOrganism(): Organism {
  return {
    kind: null!,
    species: null!,
    population: null!,
    cell: 0,
    alive: false,
    vitals: null,
    power: 0,
    slot: 0,
    id: 0,
    nextSeed: 0,
    life: null,
    mind: null,
  };
}

/** Makes a blank or long-dead body into a new member of a population. */
export function renew(
  body: { -readonly [K in keyof Organism]: Organism[K] },
  population: Population,
  cell: Cell,
  id: number,
): Organism {
  const { species } = population;
  body.id = id;
  body.kind = species.kind;
  body.species = species;
  body.population = population;
  // One cell that arrived as a float would make the engine box that of every organism.
  body.cell = cell | 0;
  body.power = species.power;
  body.nextSeed = 0;
  body.life = body.vitals = body.mind = null;
  return body;
}

/** An organism with hit points and a mind of its own. */
export type Creature<S extends Species = Species> = Organism<S> & { vitals: Vitals; mind: Mind };

export function is<K extends Kind>(
  organism: Organism,
  kind: K,
): organism is Organism<SpeciesOf<K>> {
  return organism.kind === kind;
}

export function isMonster(organism: Organism): organism is Creature<Monster> {
  return organism.kind === 'monster';
}

export function isInsurer(organism: Organism): organism is Creature<Insurer> {
  return organism.kind === 'insurer';
}

/** False for the dead, and for those at 0 HP whose fate is not yet settled. */
export function standing(organism: Organism): boolean {
  const { alive, vitals } = organism;
  return alive && (vitals === null || vitals.hp > 0 || organism.mind?.aim === 'fleeing');
}

export function fullVitals(hp: number, mp: number): Vitals {
  return { hp, maxHp: hp, mp, maxMp: mp };
}

export function freshMind(aim: Mind['aim'], home: Cell, range: number): Mind {
  return { aim, home, range, patience: 0, stunnedUntil: 0, drowsyUntil: 0, risen: false };
}
