import { distanceMap, UNREACHABLE } from '../../core/distances';
import { NOWHERE, type Cell } from '../../core/grid';
import type { Board } from '../board';
import type { Organism } from '../organism';
import type { World } from '../world';
import { enter } from './collisions';
import type { Ecology } from './ecology';
import type { Animal } from './tables';

/** Picks the cell that an animal steps onto; undefined to stay put. */
type Move = (world: World, animal: Organism<Animal>) => Cell | undefined;

/** Where a leap that starts toward `first` comes down. */
export function landing(board: Board, from: Cell, first: Cell): Cell {
  const { grid } = board;
  const second = grid.cell(2 * grid.x(first) - grid.x(from), 2 * grid.y(first) - grid.y(from));
  return second !== NOWHERE && board.passable(second) ? second : first;
}

/** One map a round serves every animal that seeks the same species. */
function scentOf(world: World, speciesId: string): Int32Array {
  const { board, scents } = world;
  let scent = scents.get(speciesId);
  if (!scent) {
    const sources = board.members(board.population(speciesId).species).map(({ cell }) => cell);
    scent = distanceMap(board.grid, sources, (cell) => board.passable(cell));
    scents.set(speciesId, scent);
  }
  return scent;
}

const random: Move = ({ board, dice }, animal) => dice.ecology.pick(board.around(animal.cell));

const MOVES: Record<Animal['moves'], Move> = {
  random,

  cautious: ({ board, dice }, animal) =>
    dice.ecology.pick(
      board.around(animal.cell).filter((cell) => {
        const other = board.at(cell);
        return !other || other.species === animal.species || other.power <= animal.power;
      }),
    ),

  leaps(world, animal) {
    const first = random(world, animal);
    return first === undefined ? undefined : landing(world.board, animal.cell, first);
  },

  seeks(world, animal) {
    const { seeks } = animal.species;
    if (seeks === null || world.board.population(seeks).count === 0) return random(world, animal);
    const scent = scentOf(world, seeks);
    const here = scent[animal.cell]!;
    if (here === UNREACHABLE || here === 0) return random(world, animal);
    return world.dice.ecology.pick(
      world.board.around(animal.cell).filter((cell) => scent[cell]! < here),
    );
  },
};

export function idles(world: World, { species }: Organism<Animal>): boolean {
  return species.idles > 0 && world.dice.ecology.chance(species.idles);
}

/** No hunger, no age and no sense: everything breeds and spreads until the board is full. */
export const classic: Ecology = {
  name: 'classic',
  animalTurn(world, animal) {
    if (idles(world, animal)) return;
    const cell = MOVES[animal.species.moves](world, animal);
    if (cell !== undefined) enter(world, animal, cell);
  },
  mayBreed: () => true,
  mightAttack: () => true,
  activity: () => 'wandering',
  maySeed: () => true,
  newLife: () => null,
  fed() {},
  upkeep() {},
};
