import type { Dice } from '../../core/dice';
import type { Cell, Direction } from '../../core/grid';
import type { HeroClass, Monster } from '../combat/tables';
import type { Habitats } from '../ecology/habitats';
import type { Activity, EcologyName } from '../ecology/kinds';
import type { Animal, Human } from '../ecology/tables';
import type { LifeformAction } from '../lifeforms/actions';
import type { Released } from '../lifeforms/released-tables';
import type { Saga } from '../old-saga/tables';
import type { GameEvent } from '../round/events';
import { heroClassOf } from '../tables/registry';
import type { Content } from '../tables/tables';
import type { Board } from './board';
import type { Creature, Organism, Population } from './organism';
import { HOME } from './place-names';
import type {
  Cause,
  Crop,
  Duel,
  Find,
  HeroState,
  Homestead,
  Life,
  Pedlar,
  Place,
  Quest,
  Sheet,
  Vitals,
} from './state';

export const STREAMS = ['ecology', 'duel', 'monsters', 'homestead'] as const;
export type Streams = Record<(typeof STREAMS)[number], Dice>;

export type Hero = HeroState & { body: Organism<Human> };

/** All that the rules read and change. A part that a mode lacks is null. */
export interface World {
  readonly content: Content;
  readonly ecology: Ecology;
  /** A drawn world holds only what was drawn: nothing sprouts, arrives or is replaced. */
  readonly drawn: boolean;
  readonly board: Board;
  readonly dice: Streams;
  readonly places: Place[];
  /** Rounds played, the one under way included. */
  round: number;
  hero: Hero | null;
  duel: (Omit<Duel, 'enemy'> & { enemy: Creature<Monster> }) | null;
  quest: Quest | null;
  homestead: Homestead | null;
  pedlar: Pedlar | null;
  crops: Crop[];
  finds: Find[];
  released: Released | null;
  /** Undefined, and not null, where the tables have no saga. */
  saga?: Saga;
  /** Null where there is no fog. */
  sight: Sight | null;
  /** Rounds begun with no rival alive. Only classic mode's score reads it, so it is saved but not hashed. */
  roundsAlone: number;
  /** The name of a newly made valley's great feature. No rule reads it, and it is not saved. */
  landform?: string;

  // The rest lasts no longer than a step, and is not saved.
  /** Creatures at 0 HP whose fate is not yet settled. */
  fallen: { body: Organism; cause: Cause }[];
  /** Worked out when first asked for, and then kept. */
  habitats: Habitats | null;
  /** What the lifeforms chose for this round. */
  choices: readonly (LifeformAction | null)[];
  /** Null when nobody listens. */
  events: GameEvent[] | null;
}

/** The hero of a mode with hit points, and everything about him in one place. */
interface Champion {
  body: Organism<Human>;
  vitals: Vitals;
  sheet: Sheet;
  heroClass: HeroClass;
}

export function heroOf(world: World): Hero {
  if (!world.hero) throw new Error('This world has no hero.');
  return world.hero;
}

export function champion(world: World): Champion {
  const { body, sheet } = heroOf(world);
  if (!sheet || !body.vitals) throw new Error('This hero has no hit points.');
  return { body, vitals: body.vitals, sheet, heroClass: heroClassOf(world.content, sheet.class) };
}

/** The cell beside the hero; NOWHERE off the board. */
export function cellToward(world: World, direction: Direction): Cell {
  return world.board.grid.toward(heroOf(world).body.cell, direction);
}

export function placeAt(world: World, cell: Cell): Place | undefined {
  const { grid } = world.board;
  for (const place of world.places) if (grid.inDisc(place.centre, place.radius, cell)) return place;
  return undefined;
}

export function onHomestead(world: World, cell: Cell): boolean {
  return placeAt(world, cell)?.id === HOME;
}

/** Where animals choose to step, and when life begins and ends. Collisions are the same in all. */
export interface Ecology {
  name: EcologyName;
  animalTurn(world: World, animal: Organism<Animal>): void;
  mayBreed(world: World, animal: Organism<Animal>, mate: Organism<Animal>): boolean;
  /** Whether an animal might step onto a victim in the next few rounds. */
  mightAttack(world: World, animal: Organism<Animal>, victim: Organism): boolean;
  /** What an animal is up to. Changes nothing. */
  activity(world: World, animal: Organism<Animal>): Activity;
  /** Whether there is room for one more of a plant's population. */
  maySeed(world: World, plants: Population, cell: Cell): boolean;
  /** The needs of a new animal. Founders have no parents. */
  newLife(world: World, species: Animal, parents: Organism[]): Life | null;
  /** Called once the eater has had its bite, whether or not the meal survived it. */
  fed(world: World, eater: Organism<Animal>, meal: Organism): void;
  /** What happens to the whole board once a round. */
  upkeep(world: World): void;
}

export interface Sight {
  /** For each cell, the map letter of what stood still there when it was last seen. */
  memory: string[];
  /** A cache of what is seen from `eye`, as a list and as a flag for each cell. Only a step outdates it. */
  visible: readonly Cell[];
  lit: Uint8Array;
  eye: Cell;
  /** What was seen from other cells lately, since a hero at home treads the same few. */
  lately: Map<Cell, readonly Cell[]>;
}
