import { NOWHERE, type Cell } from '../../core/grid';
import { pickWay, type Board, type Ways } from '../world/board';
import type { Organism, Population } from '../world/organism';
import type { Ecology, World } from '../world/world';
import { enter } from './collisions';
import type { Animal } from './tables';

/** Picks the cell that an animal steps onto; NOWHERE to stay put. */
type Move = (world: World, animal: Organism<Animal>) => Cell;

/** Where a leap in the first of the ways comes down. */
export function landing(board: Board, from: Cell, ways: Ways): Cell {
  const first = board.along(from, ways);
  return board.exits(first) & ways & -ways ? board.along(first, ways) : first;
}

/** One map a round serves every animal that seeks the same species. */
function scentOf({ board, round }: World, sought: Population): Int32Array {
  if (sought.scent?.round !== round) {
    sought.scent = { steps: board.distancesFrom(sought.cells.all(), sought.scent?.steps), round };
  }
  return sought.scent.steps;
}

const random: Move = ({ board, dice }, { cell }) =>
  board.pick(cell, board.exits(cell), dice.ecology);

const cautious: Move = ({ board, dice }, { cell, species, power }) => {
  let safe = 0;
  for (let ways = board.exits(cell); ways !== 0; ways &= ways - 1) {
    const other = board.at(board.along(cell, ways));
    if (!other || other.species === species || other.power <= power) safe |= ways & -ways;
  }
  return board.pick(cell, safe, dice.ecology);
};

const leaps: Move = ({ board, dice }, { cell }) => {
  const ways = pickWay(board.exits(cell), dice.ecology);
  return ways === 0 ? NOWHERE : landing(board, cell, ways);
};

const seeks: Move = (world, animal) => {
  const { board, dice } = world;
  const { cell, population } = animal;
  if (!population.seeks?.count) return random(world, animal);
  const scent = scentOf(world, population.seeks);
  if (scent[cell]! <= 0) return random(world, animal);
  let nearer = 0;
  for (let ways = board.exits(cell); ways !== 0; ways &= ways - 1) {
    if (scent[board.along(cell, ways)]! < scent[cell]!) nearer |= ways & -ways;
  }
  return board.pick(cell, nearer, dice.ecology);
};

// A switch, since looking a function up by its name costs as much as the move itself.
function move(world: World, animal: Organism<Animal>): Cell {
  switch (animal.species.moves) {
    case 'random':
      return random(world, animal);
    case 'cautious':
      return cautious(world, animal);
    case 'leaps':
      return leaps(world, animal);
    case 'seeks':
      return seeks(world, animal);
  }
}

export function idles(world: World, { species }: Organism<Animal>): boolean {
  return species.idles > 0 && world.dice.ecology.chance(species.idles);
}

/** No hunger, no age and no sense: everything breeds and spreads until the board is full. */
export const classic: Ecology = {
  name: 'classic',
  animalTurn(world, animal) {
    if (idles(world, animal)) return;
    const cell = move(world, animal);
    if (cell !== NOWHERE) enter(world, animal, cell);
  },
  mayBreed: () => true,
  mightAttack: () => true,
  activity: () => 'wandering',
  maySeed: () => true,
  newLife: () => null,
  fed() {},
  upkeep() {},
};
