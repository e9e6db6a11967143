import { z } from 'zod';
import { amount, id, label, positive, radius, sentence } from '../fields';
import { GOODS } from '../hero/pack';

export const location = z.strictObject({
  id,
  name: label,
  scenery: z.enum(['forest', 'village', 'ruins']),
  monsters: z.array(id).min(1),
});

export const discovery = z.strictObject({
  id,
  name: label,
  about: sentence,
  /** In map letters, with `$` for the cache. */
  drawing: z.array(z.string().max(9)).min(1).max(9),
  near: z.enum(['wilds', 'location']),
  /** Whether it opens only to a burning hero. */
  needsFire: z.boolean(),
  gives: z.strictObject({
    coins: amount,
    seeds: amount,
    xp: amount,
    refills: z.boolean(),
    pack: z.partialRecord(z.enum(GOODS), amount),
    /** The nearest animal of this species follows the hero for a time. */
    follower: id.nullable(),
  }),
});

/** The species that sit on a road. */
export const guard = z.array(id).max(9);

export const valleyTable = z.strictObject({
  sight: radius.min(1),
  /** Rounds at the start in which nothing harms the hero. */
  grace: amount,
  /** A monster takes up the chase from this many cells away. */
  notices: radius,
  /** How far beyond its location a monster follows. */
  chase: radius,
  /** Rounds of hunting without a duel, after which it gives up. */
  patience: positive,
  /** HP and MP that a roaming monster regains a round. */
  monstersHeal: positive,
  replacedAfter: amount,
  cellsPerDiscovery: positive,
  followsFor: amount,
  /** How many times a fallen hero may wake at the cottage. */
  oneUps: amount,
});

export type Discovery = z.infer<typeof discovery>;
export type Guard = z.infer<typeof guard>;
export type Location = z.infer<typeof location>;
