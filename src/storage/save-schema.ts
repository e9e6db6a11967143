import { z } from 'zod';
import { snapshot } from '../game/snapshot-schema';
import { TONES } from '../game/wording/line';
import { id, whole } from '../rules/fields';
import { content, type Content } from '../rules/tables';

const logLine = z.strictObject({ round: whole, text: z.string(), tone: z.enum(TONES) });

/** The value of a flag: true for one that takes none, and a list for one that is repeated. */
const flagValue = z.union([z.string(), z.number(), z.literal(true), z.array(z.string())]);

/** A difficulty may raise these past what a mod can give, though never to twice that. */
const SCALED: readonly unknown[] = ['hp', 'damage', 'resolve'];

const scaledContent = z.custom<Content>().superRefine((tables, context) => {
  for (const issue of content.safeParse(tables, { reportInput: true }).error?.issues ?? []) {
    const scaled =
      issue.code === 'too_big' &&
      SCALED.includes(issue.path.at(-1)) &&
      Number(issue.input) < 2 * Number(issue.maximum);
    if (!scaled) context.addIssue({ code: 'custom', path: issue.path, message: issue.message });
  }
});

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
    /** Only a lost game has it, from format 3. */
    oneUpLeft: z.boolean().optional(),
    /** When the game ended, for as long as its score and the rest are still to be written. */
    unrecorded: z.iso.datetime().optional(),
  }),
  content: scaledContent,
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
  /** The flags that made the world, by name. Format 1 has none. */
  startedWith: z.record(z.string().regex(/^[a-z][a-z\d-]*$/), flagValue).optional(),
  /** Who else had a hand in the game, and whether it had ended before. */
  help: z.array(z.enum(['bot', 'take-over', 'repeat'])).optional(),
  /** The same in every save of one game, so that it ranks once. See `idOf`. */
  id: z.string().optional(),
  /** In classic mode: the rounds that scored nothing. */
  roundsAlone: whole.optional(),
  /** Set unless it is an autosave. */
  named: z.literal(true).optional(),
});

export type Save = z.infer<typeof save>;
export type StartingFlags = NonNullable<Save['startedWith']>;
export type Help = NonNullable<Save['help']>[number];
export type LogLine = z.infer<typeof logLine>;
