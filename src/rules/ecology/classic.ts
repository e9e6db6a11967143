import { NOWHERE, type Cell } from '../../core/grid';
import { pickWay, type Board, type Ways } from '../board';
import type { Organism } from '../organism';
import type { World } from '../world';
import { enter } from './collisions';
import type { Ecology } from './ecology';
import type { Animal } from './tables';

/** Picks the cell that an animal steps onto; NOWHERE to stay put. */
type Move = (world: World, animal: Organism<Animal>) => Cell;

/** Where a leap in the first of the ways comes down. */
export function landing(board: Board, from: Cell, ways: Ways): Cell {
  const first = board.along(from, ways);
  return board.exits(first) & ways & -ways ? board.along(first, ways) : first;
}

/** One map a round serves every animal that seeks the same species. Null if there is none of it. */
function scentOf({ board, scents }: World, speciesId: string): Int32Array | null {
  const { count, cells } = board.population(speciesId);
  if (count === 0) return null;
  let scent = scents.get(speciesId);
  if (!scent) scents.set(speciesId, (scent = board.distancesFrom(cells.all())));
  return scent;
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
  const { cell, species } = animal;
  const scent = species.seeks === null ? null : scentOf(world, species.seeks);
  if (scent === null || scent[cell]! <= 0) return random(world, animal);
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
