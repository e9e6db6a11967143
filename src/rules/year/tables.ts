import { z } from 'zod';
import { effects, stacks, verbs } from '../effects/tables';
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
} from '../fields';
import { PROVISIONS } from '../items/items';

/** How strong the monsters are, as a share of their HP and as effects of their own. */
const strength = { name: label, hp: multiplier.min(1), effects };

const season = z.strictObject({
  id,
  about: sentence,
  ...strength,
  /** Tries that a plant makes for each of its usual ones, and a crop's growth in a round. */
  growth: z.int().min(0).max(4),
  crops: amount,
  /** Grazers spend energy only in every nth round. With no growth they do not breed. */
  hungerEvery: positive,
  /** How many cells a wildfire runs. At 0 nothing is dry enough to catch. */
  fireRuns: amount.max(60),
  frozen: z.boolean(),
  /** Hunters go for the hero, hungry or not. */
  bold: z.boolean(),
});

export const yearTable = z.strictObject({
  seasonRounds: positive,
  /** What the boss is like once the year has ended. */
  waking: z.strictObject(strength),
  /** The points for each hundred rounds of the year that a victory has to spare. */
  hasteScore: amount,
});

export const seasons = z.array(season).min(1).max(12);

export const wildfireTable = z.strictObject({
  /** Rounds for which a cell burns, and then lies as ash. */
  burns: positive,
  ash: positive,
  /** The chance in a round that ash sprouts this plant. */
  regrows: percent,
  sprouts: id,
  inflicts: stacks,
  cottageDamage: amount,
});

/** Something that the hero gathers, or is given, and uses later. */
const provision = z.strictObject({ about: sentence, do: verbs, duelOnly: z.boolean() });

export const fieldcraftTable = z.strictObject({
  /** The most of each that his pack holds. */
  holds: positive,
  goods: z.record(z.enum(PROVISIONS), provision),
  /** How far meat draws hunting animals and hungry guards, and for how many rounds it lies. */
  bait: z.strictObject({ hunters: radius, guards: radius, lasts: positive, biteEvery: positive }),
  /** Animals within `reach` of a shout run from it for so many rounds. */
  herding: z.strictObject({ reach: radius, rounds: positive }),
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
