import { z } from 'zod';
import { GOODS } from '../hero/goods';
import { amount, id, label, positive, radius, sentence } from '../tables/fields';

export const location = z.strictObject({
  id,
  name: label,
  scenery: z
    .enum(['forest', 'village', 'ruins'])
    .describe('How its land is drawn, which also makes its habitat.'),
  monsters: z
    .array(id)
    .min(1)
    .describe(
      'The monsters that roam it, by id. A saga draws its commons from these lists, and seats a lord where he is named.',
    ),
});

export const discovery = z.strictObject({
  id,
  name: label,
  about: sentence,
  drawing: z
    .array(z.string().max(9))
    .min(1)
    .max(9)
    .describe('Rows of map letters for what lives there, with `$` for the cache.'),
  near: z
    .enum(['wilds', 'location'])
    .describe('`location` puts it at the edge of one, and `wilds` on any open ground.'),
  needsFire: z.boolean().describe('Whether it opens only to a burning hero.'),
  gives: z
    .strictObject({
      coins: amount.describe('Coins.'),
      seeds: amount.describe('Seeds.'),
      xp: amount.describe('XP.'),
      refills: z.boolean().describe('Whether it restores all HP and MP.'),
      pack: z.partialRecord(z.enum(GOODS), amount).describe('How many of each good.'),
      follower: id
        .nullable()
        .describe('Unless null, the nearest animal of this species follows the hero for a time.'),
    })
    .describe('What its cache holds.'),
});

export const guard = z.array(id).max(9);

export const valleyTable = z.strictObject({
  sight: radius.min(1).describe('How many cells the hero sees.'),
  grace: amount.describe(
    'Rounds in which nothing harms the hero, at the start and after a one-up.',
  ),
  notices: radius.describe('A monster takes up the chase from this many cells away.'),
  chase: radius.describe('How many cells beyond its own ground a monster follows.'),
  patience: positive.describe('Rounds of hunting without a duel, after which it gives up.'),
  monstersHeal: positive.describe('HP and MP that a roaming monster regains in a round.'),
  replacedAfter: amount.describe('Rounds until a slain monster is replaced. In a saga none is.'),
  cellsPerDiscovery: positive.describe(
    'A valley hides one discovery for each this many cells, and six at most.',
  ),
  followsFor: amount.describe("Rounds for which a discovery's follower stays with the hero."),
  oneUps: amount.describe('How many times a fallen hero may wake at the cottage.'),
});

export type Discovery = z.infer<typeof discovery>;
export type Guard = z.infer<typeof guard>;
export type Location = z.infer<typeof location>;
