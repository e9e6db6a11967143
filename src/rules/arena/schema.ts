// The shapes of everything that a match stores. Rules import only the types.
import { z } from 'zod';
import { ITEM_NAMES, MISSILES } from '../items/items';
import { itemTable } from '../items/tables';
import { amount, positive } from '../tables/fields';

const count = z.int().min(0);
/** Milliseconds on the clock that the caller hands in. */
const moment = z.int();
const playerId = z.string();

export const arenaTable = z.strictObject({
  health: positive,
  firstCoins: amount,
  laterCoins: amount,
  coinWaitMs: count,
  items: itemTable,
});

export const schedule = z.strictObject({ startsAt: moment, endsAt: moment.nullable() });

export const phase = z.enum(['waiting', 'playing', 'over']);

const entrant = {
  name: z.string(),
  members: z.array(z.string()),
  /** Who may act for the player. It means nothing to the rules. */
  controller: z.string(),
};

export const player = z.strictObject({
  id: playerId,
  ...entrant,
  joined: z.boolean(),
  health: count,
  coins: count,
  pack: z.record(z.enum(ITEM_NAMES), count),
  kills: count,
  deaths: count,
  paidAt: moment.nullable(),
  threwAt: moment.nullable(),
  /** Set while the host has them out of the match. */
  kicked: z.literal(true).optional(),
});

const by = { player: playerId };
/** Whom the host did it to. */
const upon = { subject: playerId };

/** What happened, with every roll and sum already made, so that applying it decides nothing. */
export const outcome = z.discriminatedUnion('type', [
  z.object({ type: z.literal('registered'), ...by, ...entrant }),
  z.object({ type: z.literal('joined'), ...by }),
  // It has a schedule when the host would not wait for the clock.
  z.object({ type: z.literal('started'), schedule: schedule.optional() }),
  z.object({ type: z.literal('paid'), ...by, coins: count, at: moment }),
  z.object({ type: z.literal('bought'), ...by, item: z.enum(ITEM_NAMES), price: count }),
  z.object({
    type: z.literal('threw'),
    ...by,
    item: z.enum(MISSILES),
    target: playerId,
    /** The target, or the thrower when a boomerang comes back. */
    victim: playerId,
    damage: count,
    starred: z.boolean(),
    fatal: z.boolean(),
    loot: count,
    at: moment,
  }),
  z.object({ type: z.literal('healed'), ...by, health: count }),
  z.object({ type: z.literal('revived'), ...by }),
  z.object({ type: z.literal('ended'), winners: z.array(playerId) }),
  z.object({ type: z.literal('extended'), byMs: count, endsAt: moment }),
  z.object({ type: z.literal('kicked'), ...upon }),
  z.object({ type: z.literal('readmitted'), ...upon }),
  z.object({ type: z.literal('reissued'), ...upon, controller: entrant.controller }),
]);

export type ArenaTable = z.infer<typeof arenaTable>;
export type Schedule = z.infer<typeof schedule>;
export type Phase = z.infer<typeof phase>;
export type Player = z.infer<typeof player>;
export type Outcome = z.infer<typeof outcome>;
/** An outcome that a player brought about, and not the clock or the host. */
export type Deed = Extract<Outcome, { player: string }>;
export type OutcomeOf<Type extends Outcome['type']> = Extract<Outcome, { type: Type }>;
