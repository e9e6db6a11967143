import { z } from 'zod';
import { HABITATS } from '../ecology/kinds';
import { effects, verbs } from '../effects/tables';
import {
  amount,
  id,
  label,
  multiplier,
  percent,
  positive,
  sentence,
  whole,
} from '../tables/fields';
import { DEED_NAMES, TALLY_NAMES } from './feat-names';
import { fireState } from './year/tables';

export const site = z.strictObject({
  id,
  kind: z
    .enum(['camp', 'den', 'lair', 'vault', 'meeting'])
    .describe('How it is cleared, and so what its drawing needs.'),
  name: label,
  about: sentence,
  drawing: z
    .array(z.string().min(1).max(13))
    .min(1)
    .max(13)
    .describe(
      "Rows of map letters, with digits for guards' posts, `L` for the lord's or the Dragon's, and `$` for the cell to reach.",
    ),
  walled: z.literal(true).optional().describe('Its rock is drawn as masonry.'),
  offers: z.array(id).min(1).max(3).optional().describe('The gifts that a meeting offers, by id.'),
  habitat: z
    .enum(HABITATS)
    .optional()
    .describe('The kind of country that it makes of the cells around it.'),
});

export const gift = z.strictObject({
  id,
  name: label,
  about: sentence,
  do: verbs.describe('What happens to the hero when he takes it.'),
  price: amount.optional().describe('In coins.'),
  then: z.enum(['relic', 'talent']).optional().describe('The offer that follows it.'),
});

export const sagaTable = z.strictObject({
  commons: positive.describe('How many kinds of common monster a valley draws.'),
  offerSize: z
    .int()
    .min(1)
    .max(3)
    .describe('The most choices in an offer of relics, talents or supplies.'),
  relicRoom: amount.describe('The most relics that the hero can carry.'),
  siteXp: amount.describe('XP for clearing any site but a meeting.'),
  tribute: amount
    .optional()
    .describe('The percentage of its HP that the boss gains for each lord who dies fed.'),
  championCoins: amount.describe("The coins that a champion pays on top of its kind's."),
  policiesOffered: z.int().min(1).max(3).describe('How many policies each letter offers.'),
  vaults: amount.describe('How many vaults a valley draws, if they fit.'),
  meetings: amount.describe('How many meetings a valley draws, if they fit.'),
  camps: z
    .array(
      z.strictObject({
        guards: z
          .int()
          .min(1)
          .max(9)
          .describe('How many monsters hold it, if its drawing has posts for them.'),
        champion: z.boolean().describe('Whether one of them has a mutation.'),
        prize: z.enum(['relic', 'supplies']).describe('What it offers once it is cleared.'),
      }),
    )
    .describe(
      'One entry for each camp, from the nearest to the farthest. A small board has room for only some.',
    ),
});

const change = z.int().min(-100).max(100).optional();
const share = multiplier.min(1).optional();
const hardening = z
  .strictObject({
    hp: share.describe('A percentage of their HP.'),
    nerve: share.describe('A percentage of their MP.'),
    effects: effects.optional().describe("They are added to each monster's own."),
  })
  .optional();

export const ordeal = z.strictObject({
  id,
  name: label,
  about: sentence,
  score: multiplier.describe('The percentage that it adds to the score.'),
  effects: effects.optional().describe("They are added to the hero's own."),
  monsters: z
    .strictObject({
      common: hardening.describe('For common monsters, and any without a role.'),
      lord: hardening.describe('For lords.'),
      dragon: hardening.describe('For Dragons.'),
    })
    .optional()
    .describe('Changes to monsters, by their `role`.'),
  champions: amount.optional().describe('So many more camps have a champion, the farthest first.'),
  prices: share.describe("A percentage of the prices of buildings and the pedlar's wares."),
  year: share.describe("A percentage of a season's length, and of the time between waves."),
  resolve: share.describe("A percentage of insurers' resolve."),
  waveSize: change.describe('Added to the insurers in each wave.'),
  restAway: change.describe('Added to the HP from a round of waiting away from home.'),
  flaskCharges: change.describe("Added to the flask's charges."),
  repairKits: change.describe('Added to the repair kits that the hero starts with.'),
  relicRoom: change.describe('Added to the room for relics.'),
});

const only = z.literal(true).optional();

export const achievement = z.strictObject({
  id,
  name: label,
  about: sentence,
  when: z
    .strictObject({
      deed: z.enum(DEED_NAMES).optional().describe('The command has led to this.'),
      duel: z
        .strictObject({
          role: z
            .enum(['common', 'lord', 'dragon'])
            .optional()
            .describe('The enemy had this role.'),
          champion: only.describe('The enemy had a mutation.'),
          starved: only.describe('The enemy had a larder, and was not fed as the last turn began.'),
          unhurt: only.describe('The hero lost no HP in it.'),
          hpBelow: percent.optional().describe('The hero is left under this percentage of his HP.'),
        })
        .optional()
        .describe('The command has won a duel, of which all this is true.'),
      atLeast: z
        .partialRecord(z.enum(TALLY_NAMES), positive)
        .optional()
        .describe(
          'Each of these counts has been reached. `sharedTag` is the most relics and talents with one tag, and `seasonsLeft` counts whole seasons.',
        ),
    })
    .describe('It is earned by the first command after which every part of this holds.'),
});

const choice = z.strictObject({ kind: z.enum(['relic', 'talent', 'gift']), id });

export const sagaState = z.strictObject({
  /** Only a label, and the score's due: its rules are already in the tables. Absent at 0. */
  ordeal: positive.optional(),
  /** In the order in which they were earned. Absent in a mode that has none. */
  achievements: z.array(id).optional(),
  sites: z.array(
    z.strictObject({
      id,
      centre: whole,
      /** The round in which it was cleared. */
      clearedIn: whole.nullable(),
      habitat: z.enum(HABITATS).optional(),
    }),
  ),
  /** What each site or lord will offer, by id. The seed has fixed it from the start. */
  prizes: z.record(id, z.array(choice)),
  /** The talents that he has yet to learn, in the order in which they will be offered. */
  talents: z.array(id),
  /** Who made each waiting offer, oldest first: a key of `prizes`, or null for a level. */
  offers: z.array(id.nullable()),
  /** Whether the calendar runs, and the policies that are yet to be offered. */
  year: z.literal(true).optional(),
  policies: z.array(id).optional(),
  /** The last round in which he was at home. */
  homeIn: whole.optional(),
  /** How many lords have died fed. */
  tributes: whole.optional(),
  fires: z.array(fireState).optional(),
  ash: z.array(z.strictObject({ cell: whole, until: whole })).optional(),
  baits: z.array(z.strictObject({ cell: whole, until: whole })).optional(),
  duels: z.array(
    z.strictObject({
      enemy: id,
      mutation: id.nullable(),
      round: whole,
      exchanges: whole,
      hpLost: whole,
      won: z.boolean(),
    }),
  ),
});

export type Site = z.infer<typeof site>;
export type Gift = z.infer<typeof gift>;
export type SagaTable = z.infer<typeof sagaTable>;
export type Choice = z.infer<typeof choice>;
export type Saga = z.infer<typeof sagaState>;
export type Ordeal = z.infer<typeof ordeal>;
export type Achievement = z.infer<typeof achievement>;
