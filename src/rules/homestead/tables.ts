import { z } from 'zod';
import { effects, verbs } from '../effects/tables';
import { amount, id, label, percent, positive, radius, sentence, speciesFields } from '../fields';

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
  /** It goes for planted trees first. */
  fellsTrees: z.boolean().optional(),
  /** Shouts do nothing to its colleagues within this many cells. */
  shields: radius.optional(),
  /** The resolve that it gives each colleague in a round. They all leave when it does. */
  rallies: amount.optional(),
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
  /** It lights the ground around it, on the screen. */
  glows: z.literal(true).optional(),
});

/** When waves come, and how they grow. */
const waves = z.strictObject({
  first: positive,
  every: positive,
  size: positive,
  /** More insurers, and a percentage more resolve, with each wave. */
  grows: amount,
  toughens: amount,
  /** Who comes in each wave, in turn. Without it, one of each kind does. */
  rosters: z.array(z.array(id).min(1)).min(1).optional(),
  /** The coins for seeing one off, and the tags of the relics that are then offered. */
  pays: amount.optional(),
  offers: z.array(id).optional(),
});

export const homesteadTable = z.strictObject({
  cottageHp: positive,
  seeds: amount,
  /** With this, tending resows each plot as it was, and at first leaves this many seeds unsown. */
  keepsForTrees: amount.optional(),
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

export const policy = z.strictObject({
  id,
  name: label,
  about: sentence,
  smallPrint: sentence,
  effects,
  do: verbs.optional(),
});

export const building = z.strictObject({
  id,
  name: label,
  about: sentence,
  cost: amount,
  effects,
  /** What it gives once, when it is built. */
  do: verbs.optional(),
  then: z.literal('talent').optional(),
});

export type Policy = z.infer<typeof policy>;
export type Building = z.infer<typeof building>;
export type Insurer = z.infer<typeof insurer>;
export type Tree = z.infer<typeof tree>;
export type HomesteadTable = z.infer<typeof homesteadTable>;
