import { z } from 'zod';
import { HABITATS } from '../ecology/kinds';
import { effects, stacks, verbs } from '../effects/tables';
import {
  amount,
  colour,
  id,
  label,
  letter,
  multiplier,
  percent,
  positive,
  radius,
  sentence,
  speciesFields,
} from '../tables/fields';
import { MOVE_KINDS } from './kinds';

const gauges = z.strictObject({
  hp: amount.describe('Hit points.'),
  mp: amount.describe('MP, which actions cost.'),
});

const asciiArt = (rows: number, columns: number): z.ZodArray<z.ZodString> =>
  z
    .array(
      z
        .string()
        .max(columns)
        .regex(/^[ -~]*$/, 'expected ASCII characters'),
    )
    .min(1)
    .max(rows);

const portraitFields = {
  portrait: asciiArt(5, 24)
    .optional()
    .describe('Up to 5 rows of printable ASCII. The smallest screen has room for 19 columns.'),
  largePortrait: asciiArt(12, 38)
    .optional()
    .describe('Up to 12 rows of 38 printable ASCII characters, shown where there is room.'),
  portraitColours: z
    .record(letter, colour)
    .optional()
    .describe('Accents for both portraits: from a character to one of the 256 colours.'),
};

export const heroClass = z.strictObject({
  id,
  name: label,
  about: sentence,
  hp: positive.describe('His HP at level 1.'),
  mp: positive.describe('His MP at level 1.'),
  perLevel: gauges.describe('What each level adds to his maximum.'),
  weapon: z
    .strictObject({
      name: label,
      damage: positive.describe('Of a light attack. His other attacks are percentages of it.'),
    })
    .describe('What he attacks with.'),
  bonus: z
    .strictObject({
      name: label,
      chance: percent.optional().describe('The chance of it on each light attack.'),
      every: positive.optional().describe('It comes on every nth light attack of a duel.'),
      percent: multiplier.describe('The strength of each of its hits.'),
      hits: z.int().min(1).max(10).describe('How many hits it lands.'),
    })
    .describe('What a light attack sometimes becomes.'),
  heavy: multiplier.describe('The strength of a heavy attack, as a percentage.'),
  defend: z
    .strictObject({
      mp: amount.describe('What it costs.'),
      blocks: percent.describe('The percentage of a blow that it stops.'),
    })
    .describe('His Defend action.'),
  special: z
    .strictObject({
      name: label,
      mp: amount.describe('What it costs.'),
      strikes: multiplier.optional().describe('It is an attack of this strength, as a percentage.'),
      heals: amount.optional().describe('The HP that it restores.'),
      ambush: multiplier
        .optional()
        .describe(
          'It takes no turn, the enemy skips one, and the next heavy attack is free and this strong.',
        ),
    })
    .describe('His special action.'),
  armour: z
    .strictObject({
      lastStand: percent.optional().describe('Under this percentage of his HP, blows are halved.'),
      reflects: percent
        .optional()
        .describe("The percentage of a blow's damage that the attacker also takes."),
      absorbsPer: positive
        .optional()
        .describe('Each this many MP that he holds absorb 1 damage of a blow.'),
    })
    .describe('What his armour does while it has points left.'),
  flask: gauges.describe('What a charge of his flask restores.'),
  effects: effects.optional().describe('They are always his.'),
  ...portraitFields,
});

const move = z.strictObject({
  name: label,
  kind: z
    .enum(MOVE_KINDS)
    .optional()
    .describe(
      'A `windup` leads to the next move of the list, and a `charge` drives the hero back. The rest are labels, which `against` can test.',
    ),
  damage: amount.optional().describe('Of each hit. Without it, the move is no attack.'),
  hits: z.int().min(1).max(10).optional().describe('How many times it hits; 1 by default.'),
  unblockable: z.boolean().optional().describe('Neither Defend nor a star lessens it.'),
  weight: amount
    .optional()
    .describe(
      'With weights a monster rolls its moves, and avoids a third of the same running. Without, it goes round the list.',
    ),
  needsNerve: z.boolean().optional().describe("It is lost when the monster's MP is gone."),
  effects: effects
    .optional()
    .describe("They are the monster's own from when it announces the move until it has made it."),
});

const moves = z.array(move).min(1).max(12);

const phase = z.strictObject({
  name: label,
  about: sentence.describe('What the log says as it begins.'),
  below: percent.describe('It begins under this percentage of HP.'),
  moves: moves.describe('They replace the moves so far.'),
  effects: effects.optional().describe("They are the monster's own during this phase."),
});

const aid = z.strictObject({
  name: label,
  damage: amount.optional().describe('What it deals to the hero.'),
  ranged: z.boolean().optional().describe('It needs a line of sight, and not a way on foot.'),
  do: verbs
    .optional()
    .describe(
      'Done as if by the duellist: `heal` heals that monster, and `inflict` falls on the hero.',
    ),
});

export const monster = z.strictObject({
  kind: z.literal('monster').describe('A monster, which the hero fights in a duel.'),
  ...speciesFields,
  hp: positive.describe('Its hit points, before any mutation or season.'),
  mp: positive.describe('Its nerve, which shouts drain.'),
  damage: amount.describe('Of its plain hit, which it makes when it has no other move.'),
  special: z
    .strictObject({
      name: label,
      frenzy: multiplier.optional().describe('Every attack is this strong, as a percentage.'),
      risesWith: positive.optional().describe('It rises once, with this many HP.'),
      drains: percent
        .optional()
        .describe('It heals by this percentage of the damage that it deals.'),
      breath: z
        .strictObject({
          every: positive.describe('It comes on every nth attack.'),
          percent: multiplier.describe('Its strength.'),
        })
        .optional()
        .describe('A recurring attack that cannot be blocked.'),
    })
    .describe('What it does while it has MP.'),
  xp: amount.describe('XP for the first of its kind. Later ones give less, and in a saga nothing.'),
  coins: amount.describe('The coins for beating it.'),
  carriesKey: z
    .boolean()
    .describe(
      'Whether the lair needs its key. A saga draws one such monster from each family, as its lords.',
    ),
  guardsLair: z
    .boolean()
    .describe(
      'It is a boss, and `immobile`, `immune`, `inescapable` and `unique` default to true.',
    ),
  immobile: z.boolean().optional().describe('It neither roams nor hunts.'),
  immune: z
    .boolean()
    .optional()
    .describe('Fire, missiles, trees and wildlife cannot touch it, nor a shout until it duels.'),
  inescapable: z
    .boolean()
    .optional()
    .describe('Neither side can leave its duel, and insurers wait for the outcome.'),
  unique: z
    .boolean()
    .optional()
    .describe(
      'It is "the Dragon" and not "a dragon", and its move can be cancelled only once in a phase.',
    ),
  role: z
    .enum(['common', 'lord', 'dragon'])
    .optional()
    .describe(
      "What ordeals and achievements take it for. A lord's fall makes an offer, and clears his den.",
    ),
  family: id.optional().describe('Monsters of a family share camps, and may share a letter.'),
  moves: moves
    .optional()
    .describe('What it announces and does. Without them, it hits for its `damage` in every turn.'),
  phases: z
    .array(phase)
    .max(5)
    .optional()
    .describe('Later sets of moves, from the highest `below` to the lowest. They need `moves`.'),
  effects: effects.optional().describe('They are always its own.'),
  aid: aid.optional().describe('What it does for a friend who is in a duel.'),
  hungry: z.boolean().optional().describe('Meat draws it from its post.'),
  notices: amount
    .optional()
    .describe('The cells from which it notices the hero, in place of `valley.notices`.'),
  larder: z
    .strictObject({
      name: label,
      species: id.describe('The animal or plant that feeds it.'),
      needs: positive.describe('How many keep it fed.'),
      range: radius.describe('How many cells from its post they count.'),
      habitat: z.enum(HABITATS).describe('The kind of country that is made around its den.'),
      restocks: positive
        .optional()
        .describe(
          'With this, a fed larder is kept full while the hero is away, and a starved one gains one in every nth round.',
        ),
      effects: effects.describe('They are its own in a duel, while it is fed.'),
    })
    .optional()
    .describe('A boon that it has while enough of one species live near its post.'),
  ...portraitFields,
});

export const mutation = z.strictObject({
  id,
  name: label,
  about: sentence,
  hp: multiplier.min(1).describe("A percentage of the monster's HP."),
  effects: effects.describe("They are added to the monster's own."),
});

export const toll = z.strictObject({
  id,
  name: label,
  against: z
    .array(z.string())
    .min(1)
    .describe(
      'Kinds of terrain, `edge`, `fire`, species and kinds of species. The first row that names an obstacle applies.',
    ),
  damage: amount.describe('The HP that it takes.'),
  inflicts: stacks.optional().describe('The stacks that it gives, by status.'),
});

export const duelTable = z.strictObject({
  heavyMp: amount.describe('What a heavy attack costs.'),
  heal: gauges
    .extend({ cleanses: z.boolean().optional().describe('It also ends harmful statuses.') })
    .describe('Heal restores `hp`, and costs `mp`.'),
  opening: multiplier.describe(
    'The strength of an attack on a monster that is open, as after a blocked blow.',
  ),
  armour: positive.describe('The points of whole armour. Each undefended hit wears one.'),
  flaskCharges: amount.describe('The charges in a full flask.'),
  repairKits: amount.describe('The repair kits that a hero starts with.'),
  powerBonus: z
    .strictObject({
      per: positive.describe('The power that adds 1 damage.'),
      most: amount.describe('The most that it adds.'),
    })
    .describe("Weapon damage for power above a human's own."),
  flee: z
    .strictObject({
      chance: percent.describe('The chance that it works.'),
      monsterStands: amount.describe('Rounds for which the monster then stands still.'),
    })
    .describe('Running from a duel.'),
  xpPerLevel: positive.describe('The XP from each level to the next.'),
  topLevel: positive.describe('The highest level.'),
  unarmoured: multiplier
    .optional()
    .describe('The strength of blows on a hero whose armour is gone, as a percentage.'),
  quickRepair: z.boolean().optional().describe('A repair kit takes no turn in a duel.'),
  shoutWinds: z
    .boolean()
    .optional()
    .describe('The hero cannot shout in two turns of a duel running.'),
  friends: z
    .strictObject({
      range: radius.describe('From how many cells.'),
      every: positive.describe('They do so in every nth exchange.'),
    })
    .optional()
    .describe('With this, other monsters that hunt the hero lend their `aid` in his duel.'),
  yardHazards: z
    .array(id)
    .max(20)
    .optional()
    .describe("Plants and trees, of which two stand in a practice duel's yard."),
});

export type HeroClass = z.infer<typeof heroClass>;
export type Monster = z.infer<typeof monster>;
export type MonsterMove = z.infer<typeof move>;
export type Phase = z.infer<typeof phase>;
export type Aid = z.infer<typeof aid>;
export type Mutation = z.infer<typeof mutation>;
export type Toll = z.infer<typeof toll>;
