import { NOWHERE, type Cell, type Grid } from '../../core/grid';
import { memoize } from '../../core/memoize';
import { wound } from '../../rules/combat/harm';
import type { Activity } from '../../rules/ecology/kinds';
import { missesTurn } from '../../rules/effects/statuses';
import type { CropKind } from '../../rules/hero/goods';
import { cropAt, ripeAge, stageOf } from '../../rules/homestead/crops';
import { isCovered } from '../../rules/homestead/insurers';
import type { Stage } from '../../rules/homestead/kinds';
import { isAlight, isAsh, NO_FIRES } from '../../rules/old-saga/year/flames';
import { larderCount } from '../../rules/old-saga/year/larders';
import type { Fire } from '../../rules/old-saga/year/tables';
import type { Species } from '../../rules/tables/tables';
import { is, isInsurer, isMonster, type Creature, type Organism } from '../../rules/world/organism';
import { inSight, UNSEEN } from '../../rules/world/sight';
import type { Find, Mind, Place, Vitals } from '../../rules/world/state';
import type { Terrain } from '../../rules/world/terrain';
import { placeAt, type World } from '../../rules/world/world';

/** How an organism can hurt the hero, from the least pressing to the most. */
export type Danger = 'none' | 'if-touched' | 'if-beside' | 'attacks';

export interface Sighting {
  id: number;
  species: Species;
  cell: Cell;
  power: number;
  vitals: Vitals | null;
  aim: Mind['aim'] | null;
  activity: Activity | null;
  risen: boolean;
  mutation?: string;
  grown?: number;
  /** How many of its larder are in its land, if it has one. */
  larder?: number;
  /** The site that it guards. */
  site?: string;
  /** Whether it will sit out the next round, stunned or drowsy. */
  dazed: boolean;
  danger: Danger;
  /** The hit points that a clash would cost the hero; 0 if he would win, or it means a duel. */
  wound: number;
}

export interface CropView {
  cell: Cell;
  kind: CropKind;
  stage: Stage;
  ripeIn: number;
}

const speciesByLetter = memoize(
  (species: readonly Species[]) => new Map(species.toReversed().map((row) => [row.letter, row])),
);

const auraLetters = memoize((species: readonly Species[]): string[] =>
  [...speciesByLetter(species)].flatMap(([letter, row]) =>
    row.kind === 'plant' && row.aura ? [letter] : [],
  ),
);

function dangerOf(world: World, organism: Organism): Danger {
  const hero = world.hero?.body;
  if (!hero) return 'none';
  if (isMonster(organism)) return organism.mind.aim === 'hunting' ? 'attacks' : 'if-touched';
  if (is(organism, 'plant')) {
    if (organism.species.aura) return 'if-beside';
    return organism.species.poisonous ? 'if-touched' : 'none';
  }
  // Nobody knows what a lifeform has in mind.
  if (is(organism, 'lifeform')) return organism.power < hero.power ? 'none' : 'attacks';
  if (!is(organism, 'animal') || organism.power < hero.power) return 'none';
  if (world.ecology.mightAttack(world, organism, hero)) return 'attacks';
  // The attacker wins ties.
  return organism.power > hero.power ? 'if-touched' : 'none';
}

/** The board as the hero sees and remembers it. It reads the game live, a cell at a time. */
export class MapView {
  readonly grid: Grid;
  readonly #world: World;
  readonly #byLetter: ReadonlyMap<string, Species>;
  readonly #auraLetters: readonly string[];

  constructor(world: World) {
    this.grid = world.board.grid;
    this.#world = world;
    this.#byLetter = speciesByLetter(world.content.species);
    this.#auraLetters = auraLetters(world.content.species);
  }

  inSight(cell: Cell): boolean {
    return cell !== NOWHERE && inSight(this.#world, cell);
  }

  /** Null for ground that he has never seen. */
  terrain(cell: Cell): Terrain | null {
    const { sight, board } = this.#world;
    return sight?.memory[cell] === UNSEEN ? null : (board.terrain[cell] ?? null);
  }

  /** How many cells he has ever seen. */
  seenCount(): number {
    const { sight } = this.#world;
    if (!sight) return this.grid.size;
    let count = 0;
    for (let cell = 0; cell < sight.memory.length; cell++)
      if (sight.memory[cell] !== UNSEEN) count++;
    return count;
  }

  /** What he sees there, or the plant that he remembers there. */
  species(cell: Cell): Species | undefined {
    const { sight, board } = this.#world;
    if (!sight || this.inSight(cell)) return board.at(cell)?.species;
    const letter = sight.memory[cell]!;
    return letter === UNSEEN ? undefined : this.#byLetter.get(letter);
  }

  /** Whether he sees or remembers a plant with an aura there. Paths ask this of every cell and its neighbours. */
  hasAura(cell: Cell): boolean {
    const { sight, board } = this.#world;
    if (sight && !this.inSight(cell)) return this.#auraLetters.includes(sight.memory[cell]!);
    const organism = board.at(cell);
    return organism !== undefined && is(organism, 'plant') && organism.species.aura;
  }

  sighting(cell: Cell): Sighting | undefined {
    const world = this.#world;
    const organism = this.inSight(cell) ? world.board.at(cell) : undefined;
    if (!organism) return undefined;
    const { id, species, power, vitals, mind } = organism;
    const danger = dangerOf(world, organism);
    return {
      id,
      species,
      cell,
      power,
      vitals: vitals && { ...vitals },
      aim: mind?.aim ?? null,
      activity: is(organism, 'animal') ? world.ecology.activity(world, organism) : null,
      risen: mind?.risen ?? false,
      mutation: mind?.mutation,
      grown: mind?.grown,
      larder:
        isMonster(organism) && organism.species.larder ? larderCount(world, organism) : undefined,
      site: mind?.site,
      dazed: mind !== null && missesTurn(organism as Creature, world.round + 1),
      danger,
      wound: danger === 'none' || vitals ? 0 : wound(world.content, power),
    };
  }

  /** Everything in sight within `radius` of a cell, but for the hero, nearest first. */
  sightings(
    centre: Cell,
    radius: number,
    wanted: (species: Species) => boolean = () => true,
  ): Sighting[] {
    const { grid } = this;
    return this.#seenWithin(centre, radius, wanted)
      .sort((a, b) => grid.steps(centre, a) - grid.steps(centre, b) || a - b)
      .map((cell) => this.sighting(cell)!);
  }

  /** The cells of the beasts in sight that would attack him, in no order. Unlike sightings, they cost little. */
  beastsAfterHim(centre: Cell, radius: number): Cell[] {
    const world = this.#world;
    return this.#seenWithin(
      centre,
      radius,
      ({ kind }) => kind === 'animal' || kind === 'lifeform',
    ).filter((cell) => {
      const beast = world.board.at(cell)!;
      return !beast.vitals && dangerOf(world, beast) === 'attacks';
    });
  }

  #seenWithin(centre: Cell, radius: number, wanted: (species: Species) => boolean): Cell[] {
    const { board, hero, sight } = this.#world;
    return board
      .cellsWithin(centre, sight ? Math.min(radius, this.#farthest(centre)) : radius, wanted)
      .filter((cell) => board.at(cell) !== hero?.body && this.inSight(cell));
  }

  #farthest(from: Cell): number {
    const { hero, content } = this.#world;
    return this.grid.range(from, hero?.body.cell ?? from) + content.valley.sight;
  }

  isAlight(cell: Cell): boolean {
    return isAlight(this.#world, cell) && this.inSight(cell);
  }

  isAsh(cell: Cell): boolean {
    return isAsh(this.#world, cell);
  }

  /** The flames that he can see. */
  fires(): Fire[] {
    return (this.#world.saga?.fires ?? NO_FIRES).filter(({ cell }) => this.inSight(cell));
  }

  /** The meat that he has thrown. */
  baits(): Cell[] {
    return (this.#world.saga?.baits ?? []).map(({ cell }) => cell);
  }

  /** Whether shouts would do nothing to the insurer on a cell. */
  isCovered(cell: Cell): boolean {
    const one = this.#world.board.at(cell);
    return one !== undefined && isInsurer(one) && isCovered(this.#world, one);
  }

  /** The forage that he has seen. A fallen key is marked on the map, wherever it lies. */
  finds(): Find[] {
    return this.#world.finds
      .filter((find) => find.kind === 'key' || find.seen)
      .map((find) => ({ ...find }));
  }

  /** He knows how his own crops are doing, even from afar. */
  crop(cell: Cell): CropView | undefined {
    const world = this.#world;
    const crop = this.terrain(cell) === 'plot' ? cropAt(world, cell) : undefined;
    return (
      crop && {
        cell,
        kind: crop.kind,
        stage: stageOf(world.content, crop),
        ripeIn: ripeAge(world.content) - crop.age,
      }
    );
  }

  crops(): CropView[] {
    return this.#world.crops.flatMap(({ cell }) => this.crop(cell) ?? []);
  }

  placeAt(cell: Cell): string | null {
    return placeAt(this.#world, cell)?.id ?? null;
  }

  /** Every place is known from the start, if only by rumour. */
  places(): Place[] {
    return this.#world.places.map((place) => ({ ...place }));
  }
}
