import { z } from 'zod';
import { HABITATS } from '../ecology/habitats';
import { effects, verbs } from '../effects/tables';
import { amount, id, label, multiplier, percent, positive, sentence, whole } from '../fields';
import { fireState } from '../year/tables';
import { DEEDS, TALLIES, type DeedName, type TallyName } from './feats';

export const site = z.strictObject({
  id,
  kind: z.enum(['camp', 'den', 'lair', 'vault', 'meeting']),
  name: label,
  about: sentence,
  /** In map letters, with digits for the monsters' posts and `L` for the lord's or the Dragon's. */
  drawing: z.array(z.string().min(1).max(13)).min(1).max(13),
  /** Whether its rock is drawn as masonry. */
  walled: z.literal(true).optional(),
  /** The gifts that a meeting offers. */
  offers: z.array(id).min(1).max(3).optional(),
  /** The kind of country that it makes of the cells around it. */
  habitat: z.enum(HABITATS).optional(),
});

/** Something in an offer that is used at once. */
export const gift = z.strictObject({
  id,
  name: label,
  about: sentence,
  do: verbs,
  /** In coins. */
  price: amount.optional(),
  /** The offer that follows it. */
  then: z.enum(['relic', 'talent']).optional(),
});

/** With this table levels come from deeds and refill nothing, and the slain are not replaced. */
export const sagaTable = z.strictObject({
  /** How many kinds of common monster a valley draws. */
  commons: positive,
  offerSize: z.int().min(1).max(3),
  relicRoom: amount,
  siteXp: amount,
  /** The percentage of its HP that the boss gains for each lord who dies fed. */
  tribute: amount.optional(),
  championCoins: amount,
  policiesOffered: z.int().min(1).max(3),
  vaults: amount,
  meetings: amount,
  /** From the nearest to the farthest. A small board has room for only some. */
  camps: z.array(
    z.strictObject({
      guards: z.int().min(1).max(9),
      champion: z.boolean(),
      prize: z.enum(['relic', 'supplies']),
    }),
  ),
});

const change = z.int().min(-100).max(100).optional();
const share = multiplier.min(1).optional();
const hardening = z
  .strictObject({ hp: share, nerve: share, effects: effects.optional() })
  .optional();

/** A change of tables. Each `share` is a percentage of the number so far, and each `change` is added to it. */
export const ordeal = z.strictObject({
  id,
  name: label,
  about: sentence,
  /** The percentage that it adds to the score. */
  score: multiplier,
  /** They become the hero's own. */
  effects: effects.optional(),
  monsters: z.strictObject({ common: hardening, lord: hardening, dragon: hardening }).optional(),
  /** How many more camps have one. */
  champions: amount.optional(),
  /** Of buildings and the pedlar's wares. */
  prices: share,
  year: share,
  resolve: share,
  waveSize: change,
  restAway: change,
  flaskCharges: change,
  repairKits: change,
  relicRoom: change,
});

const only = z.literal(true).optional();

/** It is earned by the first command after which every part of `when` holds. */
export const achievement = z.strictObject({
  id,
  name: label,
  about: sentence,
  when: z.strictObject({
    /** The command has led to this. */
    deed: z.enum(Object.keys(DEEDS) as DeedName[]).optional(),
    /** The command has won a duel of this kind. `starved` is as its last turn began. */
    duel: z
      .strictObject({
        role: z.enum(['common', 'lord', 'dragon']).optional(),
        champion: only,
        starved: only,
        unhurt: only,
        hpBelow: percent.optional(),
      })
      .optional(),
    atLeast: z.partialRecord(z.enum(Object.keys(TALLIES) as TallyName[]), positive).optional(),
  }),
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
