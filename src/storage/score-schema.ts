import { z } from 'zod';
import { whole } from '../rules/tables/fields';

export const score = z.object({
  format: z.literal(1),
  /** The edition of the rules. The first release wrote none. */
  rules: whole.default(1),
  mode: z.string(),
  score: whole,
  status: z.enum(['won', 'lost']),
  cause: z.string(),
  hero: z.string().nullable(),
  level: whole.nullable(),
  difficulty: z.string().nullable(),
  /** Only a saga under one has it. */
  ordeal: whole.optional(),
  seed: z.string(),
  round: whole,
  oneUp: z.boolean(),
  /** Why it is ranked apart, if it is. The first release wrote none. */
  marks: z.array(z.string()).default([]),
  /** The game's id, as in its saves, and a fingerprint of its commands. Older scores lack both. */
  id: z.string().optional(),
  moves: z.string().optional(),
  /** The day that it ended, as YYYY-MM-DD. */
  date: z.string(),
});
