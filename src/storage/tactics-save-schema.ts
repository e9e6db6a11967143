import { z } from 'zod';
import { contentFaults } from '../game/tactics/content-faults';
import { snapshotFaults } from '../game/tactics/snapshot-faults';
import { snapshot } from '../game/tactics/snapshot-schema';
import { content } from '../rules/tactics/model/tables';
import { commonFields, headFields } from './common-save-schema';

export const save = z.strictObject({
  ...headFields,
  rules: z.literal(content.shape.edition.value),
  content,
  ...commonFields,
  start: snapshot,
  state: snapshot,
});

export type TacticsSave = z.infer<typeof save>;

/** Only the first may be asked for. */
export function* faultsIn({ content: tables, start, state }: TacticsSave): Generator<string> {
  yield* contentFaults(tables);
  yield* snapshotFaults(state, tables);
  yield* snapshotFaults(start, tables);
}
