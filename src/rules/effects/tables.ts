import { z } from 'zod';
import { DUEL_ACTIONS, MANNERS_OF_HARM, MANNERS_OF_HEALING, MOVE_KINDS } from '../combat/kinds';
import { GOODS } from '../hero/goods';
import { amount, id, label, percent, positive, sentence } from '../tables/fields';
import {
  CONDITION_TAKES,
  MOST_EFFECTS,
  VERB_TAKES,
  type ConditionValues,
  type Effect,
  type ValueKind,
  type VerbValues,
} from './effect';
import { TRIGGERS } from './triggers';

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

export const CONDITION_MEANINGS: Record<keyof ConditionValues, string> = {
  action: "The hero's action is one of these.",
  how: 'The harm or healing comes in one of these ways.',
  by: 'The species concerned is one of these.',
  status: 'The status concerned is this one.',
  except: "The hero's action is none of these.",
  after: "The hero's last action in this duel was one of these.",
  against: "The monster's coming move is of one of these kinds.",
  has: 'The bearer has this status.',
  foeHas: 'The foe has this status.',
  hpBelow: 'The bearer is under this percentage of its HP.',
  foeHpBelow: 'The foe is under this percentage of its HP.',
  tookUnder: 'The monster has lost fewer HP than this since it announced its move.',
  fromTurn: 'The duel is in this turn or a later one, counting from 1.',
  untilTurn: 'The duel is in this turn or an earlier one.',
  open: 'Whether the monster in the duel is open, as after a blocked blow.',
  armoured: 'Whether the hero in the duel has armour left.',
  nerve: 'Whether the monster in the duel has MP left.',
  cornered: 'Whether the monster in the duel has an obstacle at its back.',
  outnumbered: 'Whether the monster in the duel has friends at hand.',
  near: 'One of these species is within 3 cells of the monster in the duel.',
};

export const VERB_MEANINGS: Record<keyof VerbValues, string> = {
  add: 'Adds to the number, before any scaling.',
  scale: 'A percentage of the number. Those above 100 add up, and those below multiply.',
  set: 'Fixes the number, whatever else would change it.',
  damage: 'The foe loses this many HP.',
  suffer: 'The bearer loses this many HP.',
  vigour: "Changes the bearer's maximum HP for good.",
  heal: 'The bearer regains this many HP.',
  drain: 'The bearer regains this percentage of the damage that set the effect off.',
  mp: 'The bearer regains this much MP, or loses it if negative.',
  sap: 'The foe loses this much MP.',
  cure: 'Ends these statuses on the bearer.',
  purge: 'Ends these statuses on the foe.',
  gain: 'The bearer gets these stacks, by status.',
  inflict: 'The foe gets these stacks, by status.',
  armour: "Mends the hero's armour, or wears it if negative.",
  flask: "Refills this many charges of the hero's flask.",
  kits: "Adds to the hero's repair kits, or takes from them if negative.",
  coins: 'Adds to his coins, or takes from them if negative.',
  seeds: 'Adds to his seeds, or takes from them if negative.',
  stow: 'Puts these goods in his pack.',
  open: 'In a duel, leaves the monster open.',
  cancel: 'In a duel, the monster loses its announced move and its turn.',
  drive: 'In a duel, drives the foe back this many cells.',
  slip: 'In a duel, moves the hero behind the monster, if there is room.',
  call: 'In a duel, sets the nearest roaming monster within this many cells on the hero.',
  steal: 'A monster takes up to this many coins, which its death gives back.',
  escape: 'In a duel, the monster runs off, unless it is `inescapable`.',
  raze: 'In a duel, burns the planted trees within this many cells.',
  recall: 'Outside a duel, takes the hero home at once.',
};

function fieldsFor<Name extends string>(
  takes: Record<Name, ValueKind>,
  meanings: Record<Name, string>,
): z.ZodType {
  const fields = (Object.keys(takes) as Name[]).map((name) => [
    name,
    VALUES[takes[name]].optional().describe(meanings[name]),
  ]);
  return z.strictObject(Object.fromEntries(fields));
}

export const verbs = fieldsFor(VERB_TAKES, VERB_MEANINGS) as z.ZodType<Effect['do']>;

export const effect = z.strictObject({
  on: z
    .enum(Object.keys(TRIGGERS))
    .describe('Its trigger: a number that is being worked out, or a moment.'),
  if: fieldsFor(CONDITION_TAKES, CONDITION_MEANINGS)
    .optional()
    .describe('Conditions, which must all hold.'),
  per: id
    .optional()
    .describe('Its numbers count once for each stack of this status on the bearer.'),
  perFoe: id
    .optional()
    .describe('Its numbers count once for each stack of this status on the foe.'),
  do: verbs.describe(
    'Its verbs. A number takes only `add`, `scale` and `set`, and a moment only the others.',
  ),
}) as z.ZodType<Effect>;

export const effects = z.array(effect).max(MOST_EFFECTS);

export const statusRow = z.strictObject({
  id,
  name: label,
  about: sentence,
  harmful: z.boolean().describe('Whether a Heal that `cleanses` ends it.'),
  fades: positive.describe('The stacks lost at the end of each round.'),
  most: positive.describe('The most stacks that one creature can have.'),
  lasting: z.boolean().optional().describe('It does not fade until the duel is over.'),
  effects: effects.describe("They are the bearer's while it has a stack."),
});

export type StatusRow = z.infer<typeof statusRow>;
