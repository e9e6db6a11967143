import { z } from 'zod';
import { amount, percent, radius } from '../fields';
import { WARES } from './items';

/** One table serves the arena and the pedlar. */
export const itemTable = z.strictObject({
  shell: z.strictObject({ price: amount, damage: amount }),
  /** `risk` is the chance that it hits the thrower instead. */
  boomerang: z.strictObject({ price: amount, damage: amount, risk: percent }),
  mushroom: z.strictObject({ price: amount, heals: amount }),
  star: z.strictObject({ price: amount, absorbs: percent }),
});

export const pedlarTable = z.strictObject({
  /** The location that he trades in. */
  location: z.string(),
  stock: z.record(z.enum(WARES), amount),
  kitPrice: amount,
  /** His stock in each season, and the price of the relic that comes with it. */
  seasonal: z
    .array(z.record(z.enum(WARES), amount))
    .min(1)
    .optional(),
  relicPrice: amount.optional(),
  throwRange: radius,
});

export type ItemTable = z.infer<typeof itemTable>;
