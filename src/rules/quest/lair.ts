import type { Cell } from '../../core/grid';
import { openDuel } from '../combat/duel';
import type { Monster } from '../combat/tables';
import { summon } from '../monsters/spawning';
import type { Creature } from '../organism';
import type { World } from '../world';
import { bossesLeft } from './keys';

export function enterLair(world: World, gate: Cell): void {
  const [species] = bossesLeft(world);
  if (!species) return;
  const [waiting] = world.board.members(species) as Creature<Monster>[];
  // One that is not on the board, as on a drawn map, comes to the gate.
  openDuel(world, waiting ?? summon(world, species, gate, { centre: gate, radius: 0 }));
}
