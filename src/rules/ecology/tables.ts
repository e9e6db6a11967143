import { z } from 'zod';
import { stacks } from '../effects/tables';
import { PROVISIONS } from '../items/items';
import { amount, id, percent, positive, radius, speciesFields } from '../tables/fields';
import { HABITATS } from './kinds';

const habitat = z.enum(HABITATS);

const crowd = z.strictObject({
  count: positive.describe('How many of its kind make a crowd.'),
  within: radius.describe('How many cells each way they are counted.'),
});

const founders = z.strictObject({
  classic: amount.describe('For each `ecology.area.classic` cells, in the classic ecology.'),
  living: amount.describe(
    'For each `ecology.area.living` cells, in the living ecology. An animal with 0 never strays in.',
  ),
});

const needs = z.strictObject({
  energy: positive.describe('The most energy that it holds.'),
  upkeep: amount.describe('Energy lost with each action. At 0 it never starves.'),
  meal: amount.describe('Energy gained from a meal.'),
  grazes: z.boolean().describe('Whether any plant that it steps on is a meal.'),
  eats: z.array(id).describe('The species that it goes after when hungry, by id.'),
  hungryBelow: amount.describe('It is hungry under this much energy.'),
  sight: radius.describe('From how many cells it sees food.'),
  fasts: amount.describe('Rounds without appetite after a meal of what it `eats`.'),
  breedsAt: amount.describe('The energy that it needs to breed.'),
  rests: amount.describe('Rounds between litters, and before the first.'),
  crowd: crowd.describe('It does not breed in a crowd.'),
  herds: z.boolean().describe('Whether it keeps with its kind when it has no other need.'),
  haunts: habitat.nullable().describe('The habitat that it starts in and goes back to, or null.'),
  lifespan: positive.describe(
    'Its mean age at death. Each lives from half to one and a half times that.',
  ),
});

export const animal = z.strictObject({
  kind: z.literal('animal').describe('An animal, which moves, eats and breeds.'),
  ...speciesFields,
  moves: z
    .enum(['random', 'cautious', 'leaps', 'seeks'])
    .describe(
      'How it steps: at `random`, `cautious` of anything stronger, in `leaps` of two cells, or toward what it `seeks`. In the living ecology only `leaps` matters.',
    ),
  idles: percent.describe('The percentage of rounds in which it stays put.'),
  seeks: id
    .nullable()
    .describe(
      'The species that `seeks` walks toward, or null. In the living ecology, `needs` steer instead.',
    ),
  immuneTo: z.array(id).describe('The plants whose poison and aura do not harm it, by id.'),
  shell: amount.describe('Attackers with less power than this bounce off.'),
  escapes: percent.describe('Its chance to slip out of a fight.'),
  yields: z.enum(PROVISIONS).optional().describe('What the hero gets from one that he kills.'),
  founders: founders.describe('How many a new world starts with.'),
  needs: needs.describe('What it wants, in the living ecology.'),
});

export const plant = z.strictObject({
  kind: z.literal('plant').describe('A plant, which spreads and is eaten.'),
  ...speciesFields,
  spreads: z.int().min(0).max(10).describe('Its tries to spread in each round.'),
  aura: z
    .boolean()
    .describe('Whether it kills the animals beside it, and wounds whatever has hit points.'),
  inflicts: stacks
    .optional()
    .describe('The stacks, by status, that its aura gives in place of a wound.'),
  poisonous: z.boolean().describe('Whether it kills its eater.'),
  yields: z.enum(PROVISIONS).optional().describe('What the hero gets from one that he gathers.'),
  strengthens: amount.describe('Power that its eater gains.'),
  founders: founders.describe('How many a new world starts with.'),
  crowd: crowd.describe('In the living ecology, it does not seed into a crowd.'),
  crowdIn: z
    .partialRecord(habitat, amount)
    .describe(
      "The crowd's `count` in habitats where that differs. Nothing seeds in the `yard` unless this says so.",
    ),
  sprouts: amount.describe('Its weight among the buried seeds.'),
});

export const human = z.strictObject({
  kind: z.literal('human').describe("The hero's body on the board."),
  ...speciesFields,
});

export const ecologyTable = z.strictObject({
  spreadChance: percent.min(1).describe("The chance that a plant's try to spread succeeds."),
  area: z
    .strictObject({
      classic: positive.describe('In the classic ecology.'),
      living: positive.describe('In the living ecology.'),
    })
    .describe('The number of cells that `founders` are counted for.'),
  mateSight: radius.describe('From how many cells an animal sees a mate.'),
  distraction: percent.describe(
    'The chance that an animal with a goal takes a random step instead.',
  ),
  biteRest: amount.describe(
    'Rounds for which a hunter leaves off after biting something with hit points.',
  ),
  powerFadesEvery: positive.describe('Gained power fades by 1 in every nth round.'),
  seedBankArea: positive
    .min(100)
    .describe('One cell a round may sprout a buried seed, for each this many cells.'),
  newcomersEvery: positive.describe(
    'In every nth round, a pair of one species may stray in at the edge.',
  ),
});

export type Animal = z.infer<typeof animal>;
export type Human = z.infer<typeof human>;
export type Plant = z.infer<typeof plant>;
