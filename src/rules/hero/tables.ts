import { z } from 'zod';
import { effects } from '../effects/tables';
import { id, label, sentence } from '../fields';

const buildFields = {
  id,
  name: label,
  about: sentence,
  /** The ways to win that it serves. */
  tags: z.array(id),
  effects,
};

export const relic = z.strictObject(buildFields);
export const talent = z.strictObject({ ...buildFields, hero: id });

export type Relic = z.infer<typeof relic>;
export type Talent = z.infer<typeof talent>;
