import { Dice } from '../../core/dice';
import type { Cell, Grid } from '../../core/grid';
import { classic } from '../../rules/ecology/classic';
import type { EcologyName } from '../../rules/ecology/kinds';
import { living } from '../../rules/ecology/living';
import { newSheet, vitalsAtLevel } from '../../rules/hero/levels';
import { heroClassOf, humanOf } from '../../rules/tables/registry';
import { Board } from '../../rules/world/board';
import type { Terrain } from '../../rules/world/terrain';
import { STREAMS, type Ecology, type Streams, type World } from '../../rules/world/world';
import { newSaga } from '../old-saga/worlds/cast';
import type { Plan } from './plan';

const ECOLOGIES: Record<EcologyName, Ecology> = { classic, living };

export function streams(diceFor: (name: keyof Streams) => Dice): Streams {
  return Object.fromEntries(STREAMS.map((name) => [name, diceFor(name)])) as Streams;
}

/** Terrain with nothing on it. */
export function emptyWorld(
  { seed, content, ecology }: Pick<Plan, 'seed' | 'content' | 'ecology'>,
  grid: Grid,
  terrain: readonly Terrain[],
  drawn: boolean,
): World {
  return {
    content,
    ecology: ECOLOGIES[ecology],
    drawn,
    board: new Board(grid, terrain, content.species),
    dice: streams((name) => Dice.seeded(seed, name)),
    places: [],
    round: 0,
    hero: null,
    duel: null,
    quest: null,
    homestead: null,
    pedlar: null,
    crops: [],
    finds: [],
    released: null,
    saga: undefined,
    sight: null,
    roundsAlone: 0,
    landform: undefined,
    fallen: [],
    choices: [],
    habitats: null,
    events: null,
  };
}

/** Call it before adding anyone else: as the oldest, the hero moves first among his equals. */
export function placeHero(world: World, plan: Plan, cell: Cell): void {
  const { hero, relics, talents } = plan;
  if (!hero) return;
  const { board, content } = world;
  const body = board.add(board.create(humanOf(content), cell));
  world.hero = {
    body,
    burnLit: null,
    safeUntil: 0,
    kills: 0,
    follower: null,
    fall: null,
    sheet: null,
  };
  if (hero.class === null) return;
  const heroClass = heroClassOf(content, hero.class);
  body.vitals = vitalsAtLevel(heroClass, hero.level);
  world.hero.sheet = newSheet(content, heroClass, hero.level);
  if (relics.length > 0) world.hero.sheet.relics = relics;
  if (talents.length > 0) world.hero.sheet.talents = talents;
  if (content.saga) world.saga = newSaga(plan);
}
