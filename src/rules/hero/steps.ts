import { NOWHERE, type Cell } from '../../core/grid';
import { openDuel } from '../combat/duel';
import { enter } from '../ecology/collisions';
import { restOn } from '../homestead/cottage';
import { harvest } from '../homestead/crops';
import { pickUpFinds } from '../quest/finds';
import { missingKeys } from '../quest/keys';
import { enterLair } from '../quest/lair';
import type { Command } from '../round/commands';
import type { CommandRule } from '../round/stages';
import { isMonster, standing } from '../world/organism';
import { cellToward, heroOf, type World } from '../world/world';
import { burnsAfterLighting, scorchAround } from './burn';

function isGate(world: World, cell: Cell): boolean {
  return world.quest !== null && world.board.terrain[cell] === 'gate';
}

export const move: CommandRule<'move'> = {
  refuse(world, { direction }) {
    const { board } = world;
    const cell = cellToward(world, direction);
    if (cell === NOWHERE) return { why: 'off-board' };
    if (isGate(world, cell)) {
      const missing = missingKeys(world);
      return missing.length > 0 ? { why: 'gate-locked', missing } : null;
    }
    const species = board.at(cell)?.species;
    if (species?.kind === 'tree') return { why: 'tree-in-the-way', species: species.id };
    return board.passable(cell) ? null : { why: 'impassable', terrain: board.terrain[cell]! };
  },
};

export const wait: CommandRule<'wait'> = { perform: restOn };

function stepOnto(world: World, cell: Cell): void {
  const { body } = heroOf(world);
  const other = world.board.at(cell);
  if (isGate(world, cell)) return enterLair(world, cell);
  if (other && isMonster(other)) return openDuel(world, other);
  enter(world, body, cell);
  if (standing(body) && body.cell === cell) harvest(world);
}

/** The hero's place in the order of the round: he takes his step, and his fire goes with him. */
export function heroTurn(world: World, command: Command | null): void {
  const { body, burnLit } = heroOf(world);
  if (command?.type === 'move' && !world.duel) {
    stepOnto(world, cellToward(world, command.direction));
  }
  if (!standing(body)) return;
  if (burnsAfterLighting(world.content, burnLit, world.round)) scorchAround(world);
  if (!world.duel) pickUpFinds(world);
}
