import { z } from 'zod';
import { effects } from '../effects/tables';
import { id, label, sentence } from '../tables/fields';

const buildFields = {
  id,
  name: label,
  about: sentence,
  tags: z
    .array(id)
    .describe(
      'The ways to win that it serves. An offer of relics avoids two with the same first tag.',
    ),
  effects: effects.describe("They are the hero's while he has it."),
};

export const relic = z.strictObject(buildFields);
export const talent = z.strictObject({
  ...buildFields,
  hero: id.describe('The id of the hero who can learn it.'),
});

export type Relic = z.infer<typeof relic>;
export type Talent = z.infer<typeof talent>;
