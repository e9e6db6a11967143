// The names of what a pack can hold.
import { ITEM_NAMES, PROVISIONS } from '../items/items';

export const CROP_KINDS = ['chivalry', 'health'] as const;
export type CropKind = (typeof CROP_KINDS)[number];

export const GOODS = [...CROP_KINDS, ...ITEM_NAMES, ...PROVISIONS] as const;
export type Good = (typeof GOODS)[number];
