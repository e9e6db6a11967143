import { z } from 'zod';
import { contentFaults } from '../game/tactics/content-faults';
import { snapshotFaults } from '../game/tactics/snapshot-faults';
import { snapshot } from '../game/tactics/snapshot-schema';
import { BEAT_KINDS } from '../game/tactics/wording/story';
import { whole } from '../rules/tables/fields';
import { content } from '../rules/tactics/model/tables';
import { commonFields, headFields } from './common-save-schema';

const beat = z.strictObject({
  round: whole,
  when: z.string(),
  kind: z.enum(BEAT_KINDS),
  weight: z.int(),
  text: z.string(),
});

export const save = z.strictObject({
  ...headFields,
  rules: z.literal(content.shape.edition.value),
  content,
  ...commonFields,
  start: snapshot,
  state: snapshot,
  /** The JSON text of what each released lifeform remembers, by id. */
  memories: z.record(z.string(), z.string()).optional(),
  /** The log keeps only its end, and this what was worth telling of the rest. */
  story: z.array(beat).optional(),
});

export type TacticsSave = z.infer<typeof save>;

/** Only the first may be asked for. */
export function* faultsIn({ content: tables, start, state }: TacticsSave): Generator<string> {
  yield* contentFaults(tables);
  yield* snapshotFaults(state, tables);
  yield* snapshotFaults(start, tables);
}
