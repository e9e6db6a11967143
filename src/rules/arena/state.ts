import type { Item } from '../items/items';
import type { ArenaTable, Phase, Player, Schedule } from './schema';

export interface Arena {
  readonly table: ArenaTable;
  schedule: Schedule;
  /** The least time between two throws of one player. */
  readonly throwGapMs: number;
  phase: Phase;
  /** Everyone registered, by id, oldest first. */
  readonly players: Map<string, Player>;
}

export function newArena(table: ArenaTable, schedule: Schedule, throwGapMs: number = 0): Arena {
  return { table, schedule, throwGapMs, phase: 'waiting', players: new Map() };
}

export function emptyPack(): Record<Item, number> {
  return { shell: 0, boomerang: 0, mushroom: 0, star: 0 };
}

export function isDead(player: Player): boolean {
  return player.health === 0;
}

export function playerIn(arena: Arena, id: string): Player {
  const player = arena.players.get(id);
  if (!player) throw new Error(`There is no player ${id}.`);
  return player;
}

export function isContestant(player: Player): boolean {
  return player.joined && !player.kicked;
}

export function contestants(arena: Arena): Player[] {
  return [...arena.players.values()].filter(isContestant);
}
