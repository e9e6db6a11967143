// What a save holds under any rules.
import { z } from 'zod';
import { TONES } from '../game/wording/line';
import { whole } from '../rules/tables/fields';

export const logLine = z.strictObject({ round: whole, text: z.string(), tone: z.enum(TONES) });

/** The value of a flag: true for one that takes none, and a list for one that is repeated. */
const flagValue = z.union([z.string(), z.number(), z.literal(true), z.array(z.string())]);

/** They come first: a list of saves reads no further. */
export const headFields = {
  format: z.int(),
  rules: z.int().min(1),
  /** Repeats a little of `state`, so that a list of saves need not check them all. */
  summary: z.strictObject({
    mode: z.string(),
    seed: z.string(),
    hero: z.string().nullable(),
    level: whole.nullable(),
    round: whole,
    status: z.enum(['playing', 'won', 'lost']),
    /** Only a saga of rules 3 has them. The place is by its name. */
    season: z.string().optional(),
    place: z.string().optional(),
    /** Only a lost game has it, from format 3. */
    oneUpLeft: z.boolean().optional(),
    /** When the game ended, for as long as its score and the rest are still to be written. */
    unrecorded: z.iso.datetime().optional(),
  }),
};

export const commonFields = {
  commands: z.array(z.string()),
  log: z.array(logLine),
  /** The flags that made the world, by name. Format 1 has none. */
  startedWith: z.record(z.string().regex(/^[a-z][a-z\d-]*$/), flagValue).optional(),
  /** Who else had a hand in the game, and whether it had ended before. */
  help: z.array(z.enum(['bot', 'take-over', 'repeat'])).optional(),
  /** The same in every save of one game, so that it ranks once. See `idOf`. */
  id: z.string().optional(),
  /** Set unless it is an autosave. */
  named: z.literal(true).optional(),
};
