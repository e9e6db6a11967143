import { z } from 'zod';
import { effects, stacks, verbs } from '../../effects/tables';
import { PROVISIONS } from '../../items/items';
import {
  amount,
  id,
  label,
  multiplier,
  percent,
  positive,
  radius,
  sentence,
  whole,
} from '../../tables/fields';

/** How strong the monsters are, as a share of their HP and as effects of their own. */
const strength = {
  name: label,
  hp: multiplier.min(1).describe("A percentage of a monster's HP. The first season's is not used."),
  effects: effects.describe(
    "They are added to a monster's own. Those of the first season are not used.",
  ),
};

const season = z.strictObject({
  id,
  about: sentence,
  ...strength,
  growth: z
    .int()
    .min(0)
    .max(4)
    .describe(
      'Tries that a plant makes for each of its usual ones. At 0 nothing sprouts, and no animal breeds.',
    ),
  crops: amount.describe('The rounds of growth that a crop gains in a round.'),
  hungerEvery: positive.describe('Grazers spend energy only in every nth round.'),
  fireRuns: amount
    .max(60)
    .describe('How many cells a wildfire runs. At 0 nothing is dry enough to catch.'),
  frozen: z.boolean().describe('Whether water is ice, and can be walked on.'),
  bold: z
    .boolean()
    .describe('Whether hunters go for the hero, hungry or not, even on a road or at home.'),
});

export const yearTable = z.strictObject({
  seasonRounds: positive.describe('The rounds in a season.'),
  waking: z
    .strictObject(strength)
    .describe("What the boss is like once the year has ended, in place of a season's strength."),
  hasteScore: amount.describe(
    'The points for each hundred rounds of the year that a victory has to spare.',
  ),
});

export const seasons = z.array(season).min(1).max(12);

export const wildfireTable = z.strictObject({
  burns: positive.describe('Rounds for which a cell burns.'),
  ash: positive.describe('Rounds for which it then lies as ash, and cannot burn.'),
  regrows: percent.describe("The chance in a round that ash sprouts, times the season's `growth`."),
  sprouts: id.describe('The id of the plant that ash sprouts.'),
  inflicts: stacks.describe(
    'The stacks, by status, that a creature with hit points gets from a round in it.',
  ),
  cottageDamage: amount.describe('What the cottage loses in a round with fire beside it.'),
});

const provision = z.strictObject({
  about: sentence,
  do: verbs.describe('What happens when the hero uses it.'),
  duelOnly: z.boolean().describe('Whether `use` is refused outside a duel.'),
});

export const fieldcraftTable = z.strictObject({
  holds: positive.describe('The hero gathers no more of a provision than this.'),
  goods: z
    .record(z.enum(PROVISIONS), provision)
    .describe('The provisions: what the hero gathers, or is given, and uses later.'),
  bait: z
    .strictObject({
      hunters: radius.describe('From how many steps it draws animals that do not graze.'),
      guards: radius.describe('From how many steps it draws `hungry` monsters off their posts.'),
      lasts: positive.describe('Rounds for which it lies.'),
      biteEvery: positive.describe("Rounds between a hunter's bites at rivals beside the meat."),
    })
    .describe('Meat that has been thrown.'),
  herding: z
    .strictObject({
      reach: radius.describe('From how many cells they hear it.'),
      rounds: positive.describe('For how long they run.'),
    })
    .describe('How animals run from a shout.'),
});

export const fireState = z.strictObject({
  cell: whole,
  litIn: whole,
  /** Whether a plant stood there, and how many cells further it can run. */
  fuel: z.boolean(),
  runs: whole,
});

export type Season = z.infer<typeof season>;
export type Fire = z.infer<typeof fireState>;
