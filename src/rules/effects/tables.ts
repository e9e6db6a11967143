import { z } from 'zod';
import { DUEL_ACTIONS, MANNERS_OF_HARM, MANNERS_OF_HEALING, MOVE_KINDS } from '../combat/kinds';
import { amount, id, label, percent, positive, sentence } from '../fields';
import { GOODS } from '../hero/pack';
import { CONDITIONS } from './conditions';
import type { Effect, ValueKind } from './effect';
import { TRIGGERS } from './triggers';
import { VERBS } from './verbs';

const signedAmount = z.int().min(-10_000).max(10_000);
const oneOrMore = (words: readonly string[]): z.ZodType => z.array(z.enum(words)).min(1);

export const stacks = z.record(id, positive);

const VALUES: Record<ValueKind, z.ZodType> = {
  amount,
  change: signedAmount,
  percent,
  flag: z.boolean(),
  status: id,
  statuses: z.array(id).min(1),
  stacks,
  species: z.array(id).min(1),
  actions: oneOrMore(DUEL_ACTIONS),
  manners: oneOrMore([...MANNERS_OF_HARM, ...MANNERS_OF_HEALING]),
  moveKinds: oneOrMore(MOVE_KINDS),
  goods: z.partialRecord(z.enum(GOODS), positive),
};

function fieldsFor(table: Record<string, { takes: ValueKind }>): z.ZodType {
  const fields = Object.entries(table).map(([name, { takes }]) => [name, VALUES[takes].optional()]);
  return z.strictObject(Object.fromEntries(fields));
}

export const verbs = fieldsFor(VERBS) as z.ZodType<Effect['do']>;

export const effect = z.strictObject({
  on: z.enum(Object.keys(TRIGGERS)),
  if: fieldsFor(CONDITIONS).optional(),
  per: id.optional(),
  perFoe: id.optional(),
  do: verbs,
}) as z.ZodType<Effect>;

export const effects = z.array(effect).max(50);

export const statusRow = z.strictObject({
  id,
  name: label,
  about: sentence,
  /** A cleansing ends it. */
  harmful: z.boolean(),
  /** The stacks lost at the end of each round, and the most that one creature can have. */
  fades: positive,
  most: positive,
  /** It does not fade until the duel is over. */
  lasting: z.boolean().optional(),
  effects,
});

export type StatusRow = z.infer<typeof statusRow>;
