// How a rule reports an event.
import type { Cell } from '../../core/grid';
import type { Bearer } from '../effects/bearer';
import { inSight } from '../world/sight';
import type { World } from '../world/world';
import type { At, ByEnemy, GameEvent } from './events';

export function tell(world: World, event: GameEvent): void {
  world.events?.push(event);
}

/** Whether anyone would hear of what happens in a cell. Most of the valley goes unrecorded. */
export function witnessed(world: World, cell: Cell): boolean {
  return world.events !== null && inSight(world, cell);
}

export function at(
  world: World,
  organism: { species: { id: string }; cell: Cell; mind?: { mutation?: string } | null },
): At {
  const { grid } = world.board;
  const { species, cell, mind } = organism;
  const where = { species: species.id, x: grid.x(cell), y: grid.y(cell) };
  return mind?.mutation ? { ...where, mutation: mind.mutation } : where;
}

export function byEnemy({ species, mind }: Pick<Bearer, 'species' | 'mind'>): ByEnemy {
  return mind?.mutation ? { enemy: species.id, mutation: mind.mutation } : { enemy: species.id };
}
