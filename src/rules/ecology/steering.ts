import { NOWHERE, type Cell } from '../../core/grid';
import { Shortlist } from '../../core/shortlist';
import { isAlight } from '../old-saga/year/flames';
import { penOf } from '../old-saga/year/larders';
import { is, type Organism, type Population } from '../world/organism';
import type { World } from '../world/world';
import { landing } from './classic';
import { habitatsOf } from './ecology';
import type { Activity } from './kinds';
import { baitFor, frightOf, scentOf } from './lures';
import {
  hungry,
  isBold,
  isSheltered,
  preysOnHero,
  readyToBreed,
  wantsMate,
  type Beast,
} from './needs';
import { inAura, suffersFrom } from './plants';

/** A herd's members keep together within this many cells, and press no closer than ELBOW_ROOM. */
const HERD_SIGHT = 5;
const ELBOW_ROOM = 2;

// Scratch space: nothing in it outlasts one animal's choice.
const best = new Shortlist();
const seen: Cell[] = [];

/** Whether an animal has a use for meeting another organism. */
function wouldMeet(world: World, beast: Beast, other: Organism): boolean {
  if (other.population === beast.population) {
    return readyToBreed(world, beast) && readyToBreed(world, other as Beast);
  }
  if (is(other, 'plant') && !other.species.poisonous) return true;
  const wants = hungry(world, beast) || (other.kind === 'human' && isBold(world, beast));
  if (!wants || !beast.population.diet.includes(other.population)) return false;
  if (is(other, 'plant')) return !suffersFrom(beast.species, other.species);
  if (other.kind === 'human' && (isSheltered(world) || !preysOnHero(world, beast))) return false;
  return other.power <= beast.power && other.mind?.aim !== 'fleeing';
}

/** Shortlists the nearest members of a population that an animal would meet. */
function lookFor(world: World, beast: Beast, { cells, count }: Population, sight: number): void {
  if (count === 0) return;
  const { board } = world;
  const found = cells.collectWithin(beast.cell, sight, seen);
  for (let index = 0; index < found; index++) {
    const cell = seen[index]!;
    const steps = board.grid.steps(beast.cell, cell);
    if (steps > 0 && best.admits(steps) && wouldMeet(world, beast, board.at(cell)!)) {
      best.offer(cell, steps);
    }
  }
}

/** Shortlists the food beside an animal. */
function lookBeside(world: World, beast: Beast): void {
  const { board } = world;
  const { cell: here, population } = beast;
  for (let ways = board.exits(here) & ~board.freeWays(here); ways !== 0; ways &= ways - 1) {
    const other = board.at(board.along(here, ways))!;
    if (population.diet.includes(other.population) && wouldMeet(world, beast, other)) {
      best.offer(other.cell, 1);
    }
  }
}

/** Decides what an animal is after, and shortlists where it sees that. Rolls no dice. */
export function intent(world: World, beast: Beast): Activity {
  const { needs } = beast.species;
  best.clear();
  if (wantsMate(world, beast)) {
    lookFor(world, beast, beast.population, world.content.ecology.mateSight);
    if (best.size > 0) return 'courting';
  }
  if (world.hero && !needs.grazes && isBold(world, beast))
    lookFor(world, beast, world.hero.body.population, needs.sight);
  if (best.size > 0) return 'hunting';
  if (!hungry(world, beast)) return 'wandering';
  // In a meadow the nearest food is nearly always a step away, which spares the wider look.
  if (needs.grazes && needs.sight > 0) lookBeside(world, beast);
  if (best.size === 0)
    for (const food of beast.population.diet) lookFor(world, beast, food, needs.sight);
  return needs.grazes ? 'grazing' : 'hunting';
}

/** The middle of the herd, for one that has strayed from it; otherwise NOWHERE. */
function herdOf({ board: { grid } }: World, beast: Beast): Cell {
  const count = beast.population.cells.collectWithin(beast.cell, HERD_SIGHT, seen);
  let x = 0;
  let y = 0;
  for (let index = 0; index < count; index++) {
    x += grid.x(seen[index]!);
    y += grid.y(seen[index]!);
  }
  const middle = grid.cell(Math.round(x / count), Math.round(y / count));
  return grid.steps(beast.cell, middle) >= ELBOW_ROOM ? middle : NOWHERE;
}

/** The safe step that best serves an animal's needs; NOWHERE if it has none. */
export function steer(world: World, beast: Beast): Cell {
  const { board, dice, content } = world;
  const { species, cell: here } = beast;
  const { herds, haunts } = species.needs;
  const habitats = habitatsOf(world);
  let goal = NOWHERE;
  let trail: Int32Array | null = null;
  const fright = frightOf(world, beast);
  const bait = baitFor(world, beast);
  if (bait) trail = scentOf(world, bait);
  // A whim now and then gets it round the rock that a straight line runs into.
  if (!bait && fright === NOWHERE && !dice.ecology.chance(content.ecology.distraction)) {
    const atEase = intent(world, beast) === 'wandering';
    goal = best.pick(dice.ecology);
    if (atEase && herds) goal = herdOf(world, beast);
    if (atEase && haunts !== null && goal === NOWHERE) trail = habitats.trailTo(haunts);
  }
  const leaps = species.moves === 'leaps' && (goal === NOWHERE || board.grid.steps(here, goal) > 1);
  // Only a hunt brings a wild animal into the yard.
  const shy = habitats.at(here) !== 'yard' && (goal === NOWHERE || species.needs.grazes) && !bait;
  const pen = world.saga && !bait && fright === NOWHERE ? penOf(world, beast) : null;

  best.clear();
  for (let ways = board.exits(here); ways !== 0; ways &= ways - 1) {
    const cell = leaps ? landing(board, here, ways) : board.along(here, ways);
    const score =
      fright !== NOWHERE
        ? -board.grid.squaredDistance(cell, fright)
        : goal !== NOWHERE
          ? board.grid.squaredDistance(cell, goal)
          : trail
            ? trail[cell]!
            : 0;
    if (!best.admits(score) || (shy && habitats.at(cell) === 'yard')) continue;
    if (pen && board.grid.range(cell, pen.post) > pen.range) continue;
    const other = board.at(cell);
    if (
      (!other || wouldMeet(world, beast, other)) &&
      !inAura(world, species, cell) &&
      !isAlight(world, cell)
    ) {
      best.offer(cell, score);
    }
  }
  return best.pick(dice.ecology);
}
