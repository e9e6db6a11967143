import { z } from 'zod';
import { amount, percent, positive, radius, speciesFields } from '../fields';

export const insurer = z.strictObject({
  kind: z.literal('insurer'),
  ...speciesFields,
  /** Its hit points in the first wave. */
  resolve: positive,
  calls: z.enum(['hero', 'cottage']),
  /** The hero's MP, or the cottage's HP, that it takes each round. */
  takes: amount,
  /** The damage that it does to a tree in its way. */
  breaks: positive,
});

export const tree = z.strictObject({
  kind: z.literal('tree'),
  ...speciesFields,
  hp: positive,
  seeds: amount,
  reach: radius,
  strikes: z.strictObject({ every: positive, damage: amount }).nullable(),
  /** Enemies in reach act every other round, and for this many rounds after they leave. */
  drowses: amount.nullable(),
  /** The hero cannot plant it. */
  wild: z.boolean().optional(),
});

/** When waves come, and how they grow. */
const waves = z.strictObject({
  first: positive,
  every: positive,
  size: positive,
  /** More insurers, and a percentage more resolve, with each wave. */
  grows: amount,
  toughens: amount,
});

export const homesteadTable = z.strictObject({
  cottageHp: positive,
  seeds: amount,
  crops: z.strictObject({
    stageRounds: positive,
    /** The points from a sprout, a sapling and a grown crop. */
    yields: z.tuple([amount, amount, amount]),
    packHolds: amount,
  }),
  /** What a round beside the cottage gives back; to the cottage only while it is condemned. */
  rest: z.strictObject({
    hp: amount,
    armour: amount,
    cottage: positive,
    flask: amount.optional(),
    /** The HP that a round of waiting gives away from the cottage. */
    anywhere: amount.optional(),
  }),
  shout: z.strictObject({
    mp: amount,
    reach: radius,
    resolve: amount,
    stuns: amount,
    nerve: amount,
  }),
  strikesPerTarget: positive,
  warning: amount,
  waves: z.strictObject({ campaign: waves, homestead: waves }),
  /** A board has room for one insurer in each this many cells. */
  cellsPerInsurer: positive,
  forage: z.strictObject({ chance: percent, seeds: positive, health: positive }),
});

export type Insurer = z.infer<typeof insurer>;
export type Tree = z.infer<typeof tree>;
export type HomesteadTable = z.infer<typeof homesteadTable>;
