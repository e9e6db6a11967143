import { ITEM_NAMES } from '../items/items';
import { champion, type World } from '../world';

export const CROP_KINDS = ['chivalry', 'health'] as const;
export type CropKind = (typeof CROP_KINDS)[number];

export const GOODS = [...CROP_KINDS, ...ITEM_NAMES] as const;
export type Good = (typeof GOODS)[number];

export function carried(world: World, good: Good): number {
  return world.hero?.sheet?.pack[good] ?? 0;
}

/** A pack lists only what is in it. */
export function stow(world: World, good: Good, change: number): void {
  const { pack } = champion(world).sheet;
  pack[good] = carried(world, good) + change;
  if (pack[good] === 0) delete pack[good];
}
