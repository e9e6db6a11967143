import type { Dice } from '../../core/dice';
import type { Cell, Direction } from '../../core/grid';
import type { HeroClass, Monster } from '../combat/tables';
import type { Ecology } from '../ecology/ecology';
import type { Habitats } from '../ecology/habitats';
import type { Human } from '../ecology/tables';
import type { LifeformAction } from '../lifeforms/actions';
import type { Released } from '../lifeforms/released-tables';
import type { Saga } from '../old-saga/tables';
import type { GameEvent } from '../round/events';
import { heroClassOf } from '../tables/registry';
import type { Content } from '../tables/tables';
import type { Board } from './board';
import type { Creature, Organism } from './organism';
import type { Sight } from './sight';
import type {
  Cause,
  Crop,
  Duel,
  Find,
  HeroState,
  Homestead,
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

export const HOME = 'home';
export const LAIR = 'lair';
export const PEDLAR = 'pedlar';

export function placeAt(world: World, cell: Cell): Place | undefined {
  const { grid } = world.board;
  for (const place of world.places) if (grid.inDisc(place.centre, place.radius, cell)) return place;
  return undefined;
}

export function onHomestead(world: World, cell: Cell): boolean {
  return placeAt(world, cell)?.id === HOME;
}
