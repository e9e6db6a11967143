import type { Monster } from '../combat/tables';
import { followerTurn, follows } from '../ecology/follower';
import { plantTurn } from '../ecology/plants';
import type { Animal, Plant } from '../ecology/tables';
import { heroTurn } from '../hero/steps';
import { insurerTurn } from '../homestead/insurers';
import type { Insurer } from '../homestead/tables';
import { monsterTurn } from '../monsters/behaviour';
import { standing, type Creature, type Organism } from '../world/organism';
import type { Roster } from '../world/roster';
import type { World } from '../world/world';
import type { Command } from './commands';

const GROUP = 128;
const roll = new Int32Array(GROUP);

function takeTurn(world: World, organism: Organism, command: Command | null): void {
  switch (organism.kind) {
    case 'plant':
      return plantTurn(world, organism as Organism<Plant>);
    case 'animal':
      if (follows(world, organism)) return followerTurn(world, organism as Organism<Animal>);
      return world.ecology.animalTurn(world, organism as Organism<Animal>);
    case 'human':
      return heroTurn(world, command);
    case 'monster':
      return monsterTurn(world, organism as Creature<Monster>);
    case 'insurer':
      return insurerTurn(world, organism as Creature<Insurer>);
  }
}

function rosterActs(
  world: World,
  roster: Roster<Organism>,
  length: number,
  command: Command | null,
): void {
  const { members, nextTurns } = roster;
  const { round } = world;
  for (let first = 0; first < length; first += GROUP) {
    // Calling a group's roll first lets the processor fetch its members from memory side by side.
    let called = 0;
    for (let slot = first, end = Math.min(length, first + GROUP); slot < end; slot++) {
      if (nextTurns[slot]! <= round && members[slot]!.alive) roll[called++] = slot;
    }
    for (let index = 0; index < called; index++) {
      const organism = members[roll[index]!]!;
      if (standing(organism)) takeTurn(world, organism, command);
    }
  }
}

/** Higher initiative first, then the older. The newborn wait, and the dead never act. */
export function everyoneActs(world: World, command: Command | null): void {
  const { board } = world;
  const lengths = board.rosters.map(({ members }) => members.length);
  board.rosters.forEach((roster, index) => rosterActs(world, roster, lengths[index]!, command));
  board.sweep();
}
