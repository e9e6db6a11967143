import { z } from 'zod';
import { amount, percent } from '../fields';

/** One table serves the arena and the pedlar. */
export const itemTable = z.strictObject({
  shell: z.strictObject({ price: amount, damage: amount }),
  /** `risk` is the chance that it hits the thrower instead. */
  boomerang: z.strictObject({ price: amount, damage: amount, risk: percent }),
  mushroom: z.strictObject({ price: amount, heals: amount }),
  star: z.strictObject({ price: amount, absorbs: percent }),
});

export type ItemTable = z.infer<typeof itemTable>;
