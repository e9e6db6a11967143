import type { Cell } from '../../core/grid';
import { heroDid, slay } from '../effects/world-scene';
import { isBurning, scorch } from '../hero/burn';
import { heroKilled } from '../items/fieldcraft';
import { at, tell, witnessed } from '../round/telling';
import type { Board } from '../world/board';
import { is, type Organism } from '../world/organism';
import type { World } from '../world/world';
import { bear } from './births';
import { suffersFrom } from './plants';
import type { Animal, Plant } from './tables';

function breed(world: World, animal: Organism<Animal>, mate: Organism<Animal>): void {
  if (!world.ecology.mayBreed(world, animal, mate)) return;
  const { board } = world;
  const room = board.freeAround(animal.cell);
  // Leapers breed from two cells apart, and the cell between them must not count twice.
  for (const cell of board.freeAround(mate.cell)) if (!room.includes(cell)) room.push(cell);
  const cell = world.dice.ecology.pick(room);
  if (cell !== undefined) bear(world, animal.species, cell, [animal, mate]);
}

function eat(world: World, eater: Organism, plant: Organism<Plant>): void {
  slay(world, plant, eater, 'eaten');
  world.board.move(eater, plant.cell);
  if (is(eater, 'animal')) world.ecology.fed(world, eater, plant);
  if (eater.kind === 'human') heroDid(world, 'eat', { by: plant.species.id });
  const { poisonous, strengthens } = plant.species;
  if (strengthens > 0) {
    eater.power += strengthens;
    if (witnessed(world, eater.cell)) {
      tell(world, { type: 'strengthened', ...at(world, eater), power: eater.power });
    }
  }
  if (poisonous && suffersFrom(eater.species, plant.species)) slay(world, eater, plant, 'poison');
}

function escapes(world: World, organism: Organism, from: Organism): boolean {
  if (!is(organism, 'animal') || organism.species.escapes === 0) return false;
  if (!world.dice.ecology.chance(organism.species.escapes)) return false;
  const refuge = world.dice.ecology.pick(world.board.freeAround(organism.cell));
  if (refuge === undefined) return false;
  if (witnessed(world, organism.cell)) {
    tell(world, { type: 'escaped', ...at(world, organism), from: from.species.id });
  }
  world.board.move(organism, refuge);
  return true;
}

function fight(world: World, attacker: Organism, defender: Organism): void {
  if (is(defender, 'animal') && attacker.power < defender.species.shell) {
    if (witnessed(world, defender.cell)) {
      tell(world, { type: 'repelled', ...at(world, attacker), by: defender.species.id });
    }
    return;
  }
  const { cell } = defender;
  if (escapes(world, defender, attacker)) return world.board.move(attacker, cell);
  if (escapes(world, attacker, defender)) return;
  if (attacker.power < defender.power) return slay(world, attacker, defender, 'fight');
  slay(world, defender, attacker, 'fight');
  if (is(attacker, 'animal')) world.ecology.fed(world, attacker, defender);
  if (defender.alive) return;
  world.board.move(attacker, cell);
  if (attacker.kind === 'human') heroKilled(world, defender);
}

/** Two of a kind with no room for young. A full board is little else, so it is told without fetching the mate. */
function hemmedIn(board: Board, mover: Organism, cell: Cell): boolean {
  return (
    mover.population.cells.has(cell) && (board.freeWays(mover.cell) | board.freeWays(cell)) === 0
  );
}

/** An organism steps onto a passable cell, and meets whatever is there. */
export function enter(world: World, mover: Organism, cell: Cell): void {
  if (hemmedIn(world.board, mover, cell)) return;
  const other = world.board.at(cell);
  if (!other) {
    world.board.move(mover, cell);
  } else if (other.kind === 'tree') {
    return;
  } else if (isBurning(world, other)) {
    scorch(world, mover);
  } else if (isBurning(world, mover) && !other.vitals) {
    scorch(world, other);
    world.board.move(mover, cell);
  } else if (is(other, 'plant')) {
    eat(world, mover, other);
  } else if (mover.species !== other.species) {
    fight(world, mover, other);
  } else if (is(mover, 'animal') && is(other, 'animal')) {
    breed(world, mover, other);
  }
}
