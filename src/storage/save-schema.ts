import { z } from 'zod';
import { snapshot } from '../game/snapshots/snapshot-schema';
import { id, whole } from '../rules/tables/fields';
import { content, type Content } from '../rules/tables/tables';
import { commonFields, headFields, logLine } from './common-save-schema';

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
  ...headFields,
  content: scaledContent,
  ...commonFields,
  start: snapshot,
  state: snapshot,
  /** The JSON text of what each released lifeform remembers, by id. */
  memories: z.record(z.string(), z.string()),
  /** The turning points of the game so far. */
  story: z.array(logLine),
  /** The population of each species, every so many rounds. */
  census: z.strictObject({ every: whole.min(1), counts: z.record(id, z.array(whole)) }),
  /** In classic mode: the rounds that scored nothing. */
  roundsAlone: whole.optional(),
});

export type Save = z.infer<typeof save>;
export type StartingFlags = NonNullable<Save['startedWith']>;
export type Help = NonNullable<Save['help']>[number];
export type LogLine = z.infer<typeof logLine>;
