import { z } from 'zod';
import { amount, positive, speciesFields, whole } from '../fields';
import { ACTIONS } from './actions';
import { lifeNumbers } from './tables';

/** A player's species, released into a world. A save carries its source in this row. */
export const lifeform = z.strictObject({
  kind: z.literal('lifeform'),
  ...speciesFields,
  classDescription: z.string(),
  source: z.strictObject({ name: z.string(), kind: z.enum(['script', 'rules']), text: z.string() }),
});

export const releasedTable = z.strictObject({
  ...lifeNumbers.shape,
  founders: amount,
  /** Power is energy divided by this, up to `mostPower`. */
  energyPerPower: positive,
  mostPower: amount,
  /** The energy in a plant or an animal of the valley. */
  meal: z.strictObject({ plant: amount, animal: amount }),
  /** A species has room for one member in each so many cells, and never for more than `most`. */
  cellsEach: positive,
  most: positive,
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
