import { z } from 'zod';
import { whole } from '../rules/tables/fields';

/** With their names, since the tables that they came from may be a mod's. */
const named = z.array(z.object({ id: z.string(), name: z.string() }));

/** One finished saga. */
export const entry = z.object({
  format: z.literal(1),
  rules: whole,
  endedAt: z.iso.datetime({ offset: true }),
  status: z.enum(['won', 'lost']),
  cause: z.string(),
  hero: z.string(),
  level: whole,
  seed: z.string(),
  difficulty: z.string(),
  ordeal: whole,
  round: whole,
  score: whole,
  oneUp: z.boolean(),
  /** Whether the difficulty, ordeal, board and ecology were the usual ones. Older entries lack it. */
  standard: z.boolean().optional(),
  /** Why it is ranked apart, if it is. */
  marks: z.array(z.string()),
  story: z.array(z.object({ when: z.string(), text: z.string() })),
  relics: named,
  talents: named,
  policies: named,
  buildings: named,
  achievements: named,
  /** The monsters that he met. Only rules 3 keep them. */
  met: named.optional(),
  /** The command line that plays it again. */
  command: z.string(),
});
