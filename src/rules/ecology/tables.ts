import { z } from 'zod';
import { stacks } from '../effects/tables';
import { amount, id, percent, positive, radius, speciesFields } from '../fields';
import { PROVISIONS } from '../items/items';
import { HABITATS } from './habitats';

const habitat = z.enum(HABITATS);

/** There is room while fewer than `count` of the kind are `within` this many cells. */
const crowd = z.strictObject({ count: positive, within: radius });

/** How many a new world starts with, for each `area` of the ecology's table. */
const founders = z.strictObject({ classic: amount, living: amount });

/** What an animal wants in the living ecology. */
const needs = z.strictObject({
  /** The most energy it holds. */
  energy: positive,
  /** Energy lost with each action. */
  upkeep: amount,
  /** Energy gained from a meal. */
  meal: amount,
  /** Whether any plant that it steps on is a meal. */
  grazes: z.boolean(),
  /** What it goes after, while its energy is under `hungryBelow`. */
  eats: z.array(id),
  hungryBelow: amount,
  sight: radius,
  /** Rounds without appetite after a meal of what it `eats`. */
  fasts: amount,
  breedsAt: amount,
  /** Rounds between litters. */
  rests: amount,
  crowd,
  /** Whether it keeps with its kind, and the country that it goes back to, when it has no other need. */
  herds: z.boolean(),
  haunts: habitat.nullable(),
  /** Its mean age at death; each lives from half to one and a half times that. */
  lifespan: positive,
});

export const animal = z.strictObject({
  kind: z.literal('animal'),
  ...speciesFields,
  moves: z.enum(['random', 'cautious', 'leaps', 'seeks']),
  /** The share of rounds in which it stays put. */
  idles: percent,
  /** The species that `seeks` walks toward. */
  seeks: id.nullable(),
  immuneTo: z.array(id),
  /** Attackers with less power than this bounce off. */
  shell: amount,
  /** Its chance to slip out of a fight. */
  escapes: percent,
  /** What the hero gets from one that he kills. */
  yields: z.enum(PROVISIONS).optional(),
  founders,
  needs,
});

export const plant = z.strictObject({
  kind: z.literal('plant'),
  ...speciesFields,
  /** Tries to spread in each round. */
  spreads: z.int().min(0).max(10),
  /** Whether it kills the animals beside it. */
  aura: z.boolean(),
  /** What its aura gives whatever has hit points, in place of a wound. */
  inflicts: stacks.optional(),
  poisonous: z.boolean(),
  /** What the hero gets from one that he gathers. */
  yields: z.enum(PROVISIONS).optional(),
  /** Power that its eater gains. */
  strengthens: amount,
  founders,
  crowd,
  /** The crowd's count in habitats where that differs. Nothing seeds in the yard unless it says so. */
  crowdIn: z.partialRecord(habitat, amount),
  /** Its share of the seed bank. */
  sprouts: amount,
});

export const human = z.strictObject({ kind: z.literal('human'), ...speciesFields });

export const ecologyTable = z.strictObject({
  spreadChance: percent.min(1),
  /** The number of cells that `founders` are counted for. */
  area: z.strictObject({ classic: positive, living: positive }),
  mateSight: radius,
  /** The chance that an animal with a goal takes a random step instead. */
  distraction: percent,
  /** Rounds for which a hunter leaves off after biting something too big to kill. */
  biteRest: amount,
  powerFadesEvery: positive,
  /** One cell a round may sprout for each this many cells. */
  seedBankArea: positive.min(100),
  newcomersEvery: positive,
});

export type Animal = z.infer<typeof animal>;
export type Human = z.infer<typeof human>;
export type Plant = z.infer<typeof plant>;
