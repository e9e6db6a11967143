import { z } from 'zod';
import { amount, percent, radius } from '../tables/fields';
import { WARES } from './items';

/** One table serves the arena and the pedlar. */
export const itemTable = z.strictObject({
  shell: z
    .strictObject({
      price: amount.describe('In coins.'),
      damage: amount.describe('The HP that it takes.'),
    })
    .describe('A missile that always hits.'),
  boomerang: z
    .strictObject({
      price: amount.describe('In coins.'),
      damage: amount.describe('The HP that it takes.'),
      risk: percent.describe('The chance that it hits the thrower instead.'),
    })
    .describe('A missile that may come back.'),
  mushroom: z
    .strictObject({
      price: amount.describe('In coins.'),
      heals: amount.describe('The HP that it restores.'),
    })
    .describe('Food that heals.'),
  star: z
    .strictObject({
      price: amount.describe('In coins.'),
      absorbs: percent.describe('The percentage of that hit that it stops.'),
    })
    .describe('A charm that one hit uses up.'),
});

export const pedlarTable = z.strictObject({
  location: z.string().describe('The id of the location that he trades in.'),
  stock: z
    .record(z.enum(WARES), amount)
    .describe('How many of each ware he has, unless a year and `seasonal` say otherwise.'),
  kitPrice: amount.describe('The price of a repair kit.'),
  seasonal: z
    .array(z.record(z.enum(WARES), amount))
    .min(1)
    .optional()
    .describe('His stock in each season, in turn.'),
  relicPrice: amount
    .optional()
    .describe('With this and `seasonal`, he sells one relic a season, at this price.'),
  throwRange: radius.describe('How many cells the hero can throw on the map.'),
});

export type ItemTable = z.infer<typeof itemTable>;
