import type { Command } from './commands';
import { plantTurn } from './ecology/plants';
import { heroTurn } from './hero/steps';
import { insurerTurn } from './homestead/insurers';
import type { Insurer } from './homestead/tables';
import { standing, type Creature, type Organism } from './organism';
import { monsterTurn } from './valley/monsters';
import type { Animal, Plant } from './ecology/tables';
import type { Monster } from './duel/tables';
import type { World } from './world';

function takeTurn(world: World, organism: Organism, command: Command | null): void {
  switch (organism.kind) {
    case 'plant':
      return plantTurn(world, organism as Organism<Plant>);
    case 'animal':
      return world.ecology.animalTurn(world, organism as Organism<Animal>);
    case 'human':
      return heroTurn(world, command);
    case 'monster':
      return monsterTurn(world, organism as Creature<Monster>);
    case 'insurer':
      return insurerTurn(world, organism as Creature<Insurer>);
  }
}

/** Higher initiative first, then the older. The newborn wait, and the dead never act. */
export function everyoneActs(world: World, command: Command | null): void {
  const { board, round } = world;
  const lengths = board.rosters.map(({ members }) => members.length);
  if (world.scents.size > 0) world.scents.clear();
  board.rosters.forEach(({ members, nextTurns }, index) => {
    for (let slot = 0, length = lengths[index]!; slot < length; slot++) {
      if (nextTurns[slot]! > round) continue;
      const organism = members[slot]!;
      if (standing(organism)) takeTurn(world, organism, command);
    }
  });
  board.sweep();
}
