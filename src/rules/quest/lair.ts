import { least } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { openDuel } from '../combat/duel';
import type { Monster } from '../combat/tables';
import { summon } from '../monsters/spawning';
import type { Creature } from '../world/organism';
import { heroOf, type World } from '../world/world';
import { bossesLeft } from './keys';

export function enterLair(world: World, gate: Cell): void {
  const [species] = bossesLeft(world);
  if (!species) return;
  const [waiting] = world.board.members(species) as Creature<Monster>[];
  // One that is not on the board, as on a drawn map, comes to the gate.
  const boss = waiting ?? summon(world, species, gate, { centre: gate, radius: 0 });
  const { board, content } = world;
  // Where the ground fights too, he goes in and stands before it.
  const inside = least(board.freeAround(boss.cell), (cell) => board.grid.steps(cell, gate));
  if (content.tolls && boss.cell !== gate && inside !== undefined)
    board.move(heroOf(world).body, inside);
  openDuel(world, boss);
}
