import { z } from 'zod';
import { snapshot } from '../game/snapshot-schema';
import { TONES } from '../game/wording/line';
import { id, whole } from '../rules/fields';
import { content } from '../rules/tables';

const logLine = z.strictObject({ round: whole, text: z.string(), tone: z.enum(TONES) });

export const save = z.strictObject({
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
  }),
  content,
  start: snapshot,
  commands: z.array(z.string()),
  state: snapshot,
  /** The JSON text of what each released lifeform remembers, by id. */
  memories: z.record(z.string(), z.string()),
  log: z.array(logLine),
  /** The turning points of the game so far. */
  story: z.array(logLine),
  /** The population of each species, every so many rounds. */
  census: z.strictObject({ every: whole.min(1), counts: z.record(id, z.array(whole)) }),
});

export type Save = z.infer<typeof save>;
export type LogLine = z.infer<typeof logLine>;
