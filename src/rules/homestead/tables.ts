import { z } from 'zod';
import { effects, verbs } from '../effects/tables';
import {
  amount,
  id,
  label,
  percent,
  positive,
  radius,
  sentence,
  speciesFields,
} from '../tables/fields';

export const insurer = z.strictObject({
  kind: z.literal('insurer').describe('An insurer, who comes in waves and flees at 0 resolve.'),
  ...speciesFields,
  resolve: positive.describe('Its hit points in the first wave.'),
  calls: z.enum(['hero', 'cottage']).describe('What it makes for.'),
  takes: amount.describe("The hero's MP, or the cottage's HP, that it takes in a round."),
  breaks: positive.describe('The damage that it does to a tree in its way.'),
  fellsTrees: z
    .boolean()
    .optional()
    .describe('It first goes for the planted trees near the cottage.'),
  shields: radius
    .optional()
    .describe('Shouts do nothing to colleagues within this many cells, unless they shield too.'),
  rallies: amount
    .optional()
    .describe(
      'The resolve that it gives back to each colleague in a round. They all leave when it does.',
    ),
});

export const tree = z.strictObject({
  kind: z
    .literal('tree')
    .describe('A tree, which stands in the way and works on monsters and insurers.'),
  ...speciesFields,
  hp: positive.describe('Its hit points.'),
  seeds: amount.describe('The seeds that it costs to plant.'),
  reach: radius.describe('From how many cells it strikes, or makes drowsy.'),
  strikes: z
    .strictObject({
      every: positive.describe('It strikes in every nth round.'),
      damage: amount.describe('Of each strike.'),
    })
    .nullable()
    .describe('How it hurts each enemy in reach, or null.'),
  drowses: amount
    .nullable()
    .describe(
      'Unless null, enemies in reach act every other round, and for this many rounds after they leave.',
    ),
  wild: z.boolean().optional().describe('The hero cannot plant it.'),
  glows: z.literal(true).optional().describe('It lights the ground around it, on the screen.'),
});

const waves = z.strictObject({
  first: positive.describe('The round of the first wave.'),
  every: positive.describe('Rounds between waves.'),
  size: positive.describe('Insurers in the first wave.'),
  grows: amount.describe('More insurers with each wave.'),
  toughens: amount.describe('The percentage of their first resolve that each wave adds.'),
  rosters: z
    .array(z.array(id).min(1))
    .min(1)
    .optional()
    .describe(
      'The insurers of each wave in turn, by id; the last list repeats. Without it, the kinds take turns.',
    ),
  pays: amount.optional().describe('The coins for seeing one off.'),
  offers: z
    .array(id)
    .optional()
    .describe(
      'With this, seeing one off makes an offer: supplies, and a relic with one of these tags.',
    ),
});

export const homesteadTable = z.strictObject({
  cottageHp: positive.describe("The cottage's hit points."),
  seeds: amount.describe('The seeds that a hero starts with.'),
  keepsForTrees: amount
    .optional()
    .describe(
      'With this, tending resows each plot as it was, and at first leaves this many seeds unsown.',
    ),
  crops: z
    .strictObject({
      stageRounds: positive.describe(
        'Rounds from each stage to the next: seed, sprout, sapling, grown.',
      ),
      yields: z
        .tuple([amount, amount, amount])
        .describe('The MP or HP from a sprout, a sapling and a grown crop.'),
      packHolds: amount.describe('The most crops of each kind that the pack holds.'),
    })
    .describe('Chivalry and Health crops.'),
  rest: z
    .strictObject({
      hp: amount.describe('HP, beside the cottage.'),
      armour: amount.describe('Armour points, beside the cottage.'),
      cottage: positive.describe(
        "The cottage's own HP, in place of all else, while it is condemned.",
      ),
      flask: amount.optional().describe('Flask charges, beside the cottage.'),
      anywhere: amount.optional().describe('HP, away from the cottage.'),
    })
    .describe('What a round of waiting gives back.'),
  shout: z
    .strictObject({
      mp: amount.describe('What it costs.'),
      reach: radius.describe('From how many cells insurers and monsters hear it.'),
      resolve: amount.describe('What it takes from an insurer.'),
      stuns: amount.describe('Rounds for which it stuns an insurer.'),
      nerve: amount.describe('The MP that it takes from a monster.'),
    })
    .describe("The hero's shout."),
  strikesPerTarget: positive.describe('The most trees that strike one enemy in a round.'),
  warning: amount.describe('How many rounds ahead a wave is announced.'),
  waves: z
    .strictObject({
      campaign: waves.describe('In the short campaign and the saga.'),
      homestead: waves.describe('In homestead mode.'),
    })
    .describe('When waves of insurers come, and how they grow.'),
  cellsPerInsurer: positive.describe('A board has room for one insurer in each this many cells.'),
  forage: z
    .strictObject({
      chance: percent.describe('The chance in a round that one spot is restocked.'),
      seeds: positive.describe('The seeds in a find of seeds.'),
      health: positive.describe('The HP in a find of supplies.'),
    })
    .describe('What turns up between waves, at spots that the seed fixes.'),
});

export const policy = z.strictObject({
  id,
  name: label,
  about: sentence,
  smallPrint: sentence.describe('Its drawback, in words.'),
  effects: effects.describe("The cover and the drawback, which are the hero's once he has signed."),
  do: verbs.optional().describe('What happens once, on signing.'),
});

export const building = z.strictObject({
  id,
  name: label,
  about: sentence,
  cost: amount.describe('In coins.'),
  effects: effects.describe("They are the hero's while it stands."),
  do: verbs.optional().describe('What happens once, when it is built.'),
  then: z.literal('talent').optional().describe('The offer that follows when it is built.'),
});

export type Policy = z.infer<typeof policy>;
export type Building = z.infer<typeof building>;
export type Insurer = z.infer<typeof insurer>;
export type Tree = z.infer<typeof tree>;
export type HomesteadTable = z.infer<typeof homesteadTable>;
