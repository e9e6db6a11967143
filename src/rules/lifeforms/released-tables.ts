import { z } from 'zod';
import { amount, lifeformSource, positive, speciesFields, whole } from '../tables/fields';
import { ACTIONS } from './actions';
import { lifeNumbers } from './tables';

/** A player's species, released into a world. A save carries its source in this row. */
export const lifeform = z.strictObject({
  kind: z.literal('lifeform'),
  ...speciesFields,
  classDescription: z.string(),
  source: lifeformSource,
});

export const releasedTable = z.strictObject({
  ...lifeNumbers.shape,
  founders: amount.describe('How many of each species are released.'),
  energyPerPower: positive.describe('Power is energy divided by this, rounded up.'),
  mostPower: amount.describe('The most power that one can have.'),
  meal: z
    .strictObject({
      plant: amount.describe('From a plant.'),
      animal: amount.describe('From anything else.'),
    })
    .describe("The energy from eating the valley's own wildlife."),
  cellsEach: positive.describe('A species stops breeding at one member for each this many cells.'),
  most: positive.describe('It stops at this many on a board of any size.'),
});

export const releasedState = z.strictObject({
  /** By organism id. */
  individuals: z.record(
    z.string(),
    z.strictObject({ energy: whole, lastAction: z.enum([...ACTIONS, '']) }),
  ),
  /** For each cell whose grass is not full: when it was last grazed, and what was left. */
  grazed: z.record(z.string(), z.strictObject({ round: whole, left: whole })),
});

export type Lifeform = z.infer<typeof lifeform>;
export type ReleasedTable = z.infer<typeof releasedTable>;
export type Released = z.infer<typeof releasedState>;
