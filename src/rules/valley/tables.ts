import { z } from 'zod';
import { amount, id, label, positive, radius } from '../fields';

export const location = z.strictObject({
  id,
  name: label,
  scenery: z.enum(['forest', 'village', 'ruins']),
  monsters: z.array(id).min(1),
});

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
  /** How many times a fallen hero may wake at the cottage. */
  oneUps: amount,
});

export type Location = z.infer<typeof location>;
