import { ITEM_NAMES, PROVISIONS } from '../items/items';
import type { Sheet } from '../world/state';
import type { World } from '../world/world';

export const CROP_KINDS = ['chivalry', 'health'] as const;
export type CropKind = (typeof CROP_KINDS)[number];

export const GOODS = [...CROP_KINDS, ...ITEM_NAMES, ...PROVISIONS] as const;
export type Good = (typeof GOODS)[number];

export function carried(world: World, good: Good): number {
  return world.hero?.sheet?.pack[good] ?? 0;
}

/** A pack lists only what is in it. It is replaced, not changed, so a copy of a sheet may share it. */
export function stow(sheet: Sheet, good: Good, change: number): void {
  if (change === 0) return;
  const { [good]: had = 0, ...rest } = sheet.pack;
  sheet.pack = had + change > 0 ? { ...sheet.pack, [good]: had + change } : rest;
}
