import { NOWHERE, type Cell } from '../../core/grid';
import type { Organism } from '../organism';
import type { World } from '../world';
import { landing } from './classic';
import { hungry, readyToBreed, wantsMate, type Beast } from './needs';
import { inAura, suffersFrom } from './plants';

/** One of the cells with the lowest score, at random; NOWHERE if there are none. */
function best(world: World, cells: readonly Cell[], score: (cell: Cell) => number): Cell {
  let lowest = Infinity;
  let tied: Cell[] = [];
  for (const cell of cells) {
    const value = score(cell);
    if (value < lowest) [lowest, tied] = [value, []];
    if (value === lowest) tied.push(cell);
  }
  return (tied.length === 1 ? tied[0] : world.dice.ecology.pick(tied)) ?? NOWHERE;
}

/** Whether an animal has a use for meeting another organism. */
function wouldMeet(world: World, beast: Beast, other: Organism): boolean {
  const { species } = other;
  if (species === beast.species) {
    return readyToBreed(world, beast) && readyToBreed(world, other as Beast);
  }
  const wanted = beast.species.needs.eats.includes(species.id) && hungry(world, beast);
  if (species.kind !== 'plant')
    return wanted && other.power <= beast.power && other.mind?.aim !== 'fleeing';
  return !species.poisonous || (wanted && !suffersFrom(beast.species, species));
}

function nearest(world: World, beast: Beast, speciesIds: readonly string[], sight: number): Cell {
  const { board } = world;
  const seen: Cell[] = [];
  for (const id of speciesIds) board.population(id).cells.collectWithin(beast.cell, sight, seen);
  const wanted = seen.filter(
    (cell) => cell !== beast.cell && wouldMeet(world, beast, board.at(cell)!),
  );
  return best(world, wanted, (cell) => board.grid.steps(beast.cell, cell));
}

function chooseGoal(world: World, beast: Beast): Cell {
  const { id, needs } = beast.species;
  if (wantsMate(world, beast)) {
    const mate = nearest(world, beast, [id], world.content.ecology.mateSight);
    if (mate !== NOWHERE) return mate;
  }
  return hungry(world, beast) ? nearest(world, beast, needs.eats, needs.sight) : NOWHERE;
}

/** The safe step that best serves an animal's needs; NOWHERE if it has none. */
export function steer(world: World, beast: Beast): Cell {
  const { board, dice, content } = world;
  let goal = chooseGoal(world, beast);
  // A whim now and then gets it round the rock that a straight line runs into.
  if (goal !== NOWHERE && dice.ecology.chance(content.ecology.distraction)) goal = NOWHERE;
  const leaps =
    beast.species.moves === 'leaps' && (goal === NOWHERE || board.grid.steps(beast.cell, goal) > 1);
  const safe = board
    .around(beast.cell)
    .map((cell) => (leaps ? landing(board, beast.cell, cell) : cell))
    .filter((cell) => {
      const other = board.at(cell);
      return (!other || wouldMeet(world, beast, other)) && !inAura(world, beast.species, cell);
    });
  return best(world, safe, (cell) =>
    goal === NOWHERE ? 0 : board.grid.squaredDistance(cell, goal),
  );
}
