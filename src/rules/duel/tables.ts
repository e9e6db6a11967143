import { z } from 'zod';
import {
  amount,
  id,
  label,
  multiplier,
  percent,
  positive,
  sentence,
  speciesFields,
} from '../fields';

const gauges = z.strictObject({ hp: amount, mp: amount });

export const heroClass = z.strictObject({
  id,
  name: label,
  about: sentence,
  hp: positive,
  mp: positive,
  perLevel: gauges,
  weapon: z.strictObject({ name: label, damage: positive }),
  /** What a light attack sometimes becomes: by `chance`, or on `every` nth swing. */
  bonus: z.strictObject({
    name: label,
    chance: percent.optional(),
    every: positive.optional(),
    percent: multiplier,
    hits: z.int().min(1).max(10),
  }),
  heavy: multiplier,
  defend: z.strictObject({ mp: amount, blocks: percent }),
  special: z.strictObject({
    name: label,
    mp: amount,
    strikes: multiplier.optional(),
    heals: amount.optional(),
    /** Takes no turn; the enemy skips one, and the next heavy attack is free and this strong. */
    ambush: multiplier.optional(),
  }),
  armour: z.strictObject({
    /** Under this share of HP, damage taken is halved. */
    lastStand: percent.optional(),
    reflects: percent.optional(),
    /** Each this many MP held absorb 1 damage. */
    absorbsPer: positive.optional(),
  }),
  flask: gauges,
});

export const monster = z.strictObject({
  kind: z.literal('monster'),
  ...speciesFields,
  hp: positive,
  mp: positive,
  damage: amount,
  /** Works only while the monster has MP. */
  special: z.strictObject({
    name: label,
    frenzy: multiplier.optional(),
    risesWith: positive.optional(),
    drains: percent.optional(),
    breath: z.strictObject({ every: positive, percent: multiplier }).optional(),
  }),
  xp: amount,
  coins: amount,
  carriesKey: z.boolean(),
  /** Waits behind the gate, falls only in a duel, and ends the campaign. */
  guardsLair: z.boolean(),
});

export const duelTable = z.strictObject({
  heavyMp: amount,
  heal: gauges,
  /** The attack that follows a blocked blow. */
  opening: multiplier,
  armour: positive,
  flaskCharges: amount,
  repairKits: amount,
  /** Each `per` power above a human's own adds 1 damage, up to `most`. */
  powerBonus: z.strictObject({ per: positive, most: amount }),
  flee: z.strictObject({ chance: percent, monsterStands: amount }),
  xpPerLevel: positive,
  topLevel: positive,
});

export type HeroClass = z.infer<typeof heroClass>;
export type Monster = z.infer<typeof monster>;
