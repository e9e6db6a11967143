import type { Sheet } from '../world/state';
import type { World } from '../world/world';
import type { Good } from './goods';

export function carried(world: World, good: Good): number {
  return world.hero?.sheet?.pack[good] ?? 0;
}

/** A pack lists only what is in it. It is replaced, not changed, so a copy of a sheet may share it. */
export function stow(sheet: Sheet, good: Good, change: number): void {
  if (change === 0) return;
  const { [good]: had = 0, ...rest } = sheet.pack;
  sheet.pack = had + change > 0 ? { ...sheet.pack, [good]: had + change } : rest;
}
