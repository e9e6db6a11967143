// The plain-data parts of a world: what is played with is what is saved.
import { z } from 'zod';
import { id, label, whole } from './fields';

const cell = whole;
const round = whole;

/** An animal's needs in the living ecology. */
export const life = z.strictObject({
  energy: whole,
  diesAt: round,
  breedsFrom: round,
  fastsUntil: round,
  newcomer: z.boolean(),
});

export const vitals = z.strictObject({ hp: whole, maxHp: whole.min(1), mp: whole, maxMp: whole });

/** What a monster has in mind. */
export const mind = z.strictObject({
  aim: z.enum(['roaming', 'hunting']),
  /** It roams within `range` of `home`. */
  home: cell,
  range: whole,
  patience: whole,
  stunnedUntil: round,
  risen: z.boolean(),
});

export const cause = z.strictObject({
  how: z.enum(['fight', 'eaten', 'poison', 'aura', 'burn', 'blow', 'reflection', 'age', 'hunger']),
  /** The species that did it. */
  by: id.nullable(),
  /** The name of the duel move, if it has one. */
  move: label.optional(),
});

/** What a hero with hit points has earned and carries. */
export const sheet = z.strictObject({
  class: id,
  level: whole.min(1),
  xp: whole,
  armour: whole,
  flask: whole,
  kits: whole,
  coins: whole,
  keys: z.array(id),
  duelsWon: z.record(id, whole),
});

export const hero = z.strictObject({
  burnLit: round.nullable(),
  /** Nothing harms him up to and including this round. */
  safeUntil: round,
  kills: whole,
  fall: cause.nullable(),
  sheet: sheet.nullable(),
});

export const duel = z.strictObject({
  /** The id of the monster. */
  enemy: whole,
  swings: whole,
  enemyAttacks: whole,
  enemyOpen: z.boolean(),
  enemySkips: z.boolean(),
  ambush: z.boolean(),
});

export const place = z.strictObject({ id, centre: cell, radius: whole });

/** Something that lies on the ground until the hero steps on it. */
export const find = z.strictObject({ cell, kind: z.literal('key'), key: id });

export const quest = z.strictObject({
  /** How far beyond their locations monsters follow on this board. */
  chase: whole,
  replacements: z.array(z.strictObject({ place: id, due: round })),
});

export const homestead = z.strictObject({ cottage: cell });

export type Life = z.infer<typeof life>;
export type Vitals = z.infer<typeof vitals>;
export type Mind = z.infer<typeof mind>;
export type Cause = z.infer<typeof cause>;
export type Sheet = z.infer<typeof sheet>;
export type HeroState = z.infer<typeof hero>;
export type Duel = z.infer<typeof duel>;
export type Place = z.infer<typeof place>;
export type Find = z.infer<typeof find>;
export type Quest = z.infer<typeof quest>;
export type Homestead = z.infer<typeof homestead>;
