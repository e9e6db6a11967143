// The plain-data parts of a world: what is played with is what is saved.
import { z } from 'zod';
import { DUEL_ACTIONS, MANNERS_OF_HARM } from '../combat/kinds';
import { CROP_KINDS, GOODS } from '../hero/goods';
import { SIDES } from '../homestead/kinds';
import { WARES } from '../items/items';
import { id, label, whole } from '../tables/fields';

const cell = whole;
const round = whole;
const forage = z.enum(['seeds', 'health']);

/** An animal's needs in the living ecology. */
export const life = z.strictObject({
  energy: whole,
  diesAt: round,
  breedsFrom: round,
  fastsUntil: round,
  newcomer: z.boolean(),
  /** The shout that it runs from. */
  fright: z.strictObject({ from: cell, until: round }).optional(),
});

export const vitals = z.strictObject({
  hp: whole,
  maxHp: whole.min(1),
  mp: whole,
  maxMp: whole,
  /** Stacks, by id. */
  statuses: z.record(id, whole.min(1)).readonly().optional(),
});

/** What a monster or an insurer has in mind. */
export const mind = z.strictObject({
  aim: z.enum(['roaming', 'hunting', 'calling', 'fleeing']),
  /** It roams within `range` of `home`. */
  home: cell,
  range: whole,
  patience: whole,
  stunnedUntil: round,
  drowsyUntil: round,
  risen: z.boolean(),
  mutation: id.optional(),
  /** How many turns of the season have made it stronger. */
  grown: whole.optional(),
  /** The site that it guards. */
  site: id.optional(),
  /** The coins that it has stolen. */
  loot: whole.optional(),
});

const cause = z.strictObject({
  how: z.enum(MANNERS_OF_HARM),
  /** The species that did it. */
  by: id.nullable(),
  /** The name of the duel move, if it has one. */
  move: label.optional(),
});

/** What a hero with hit points has earned and carries. */
const sheet = z.strictObject({
  class: id,
  level: whole.min(1),
  xp: whole,
  armour: whole,
  flask: whole,
  kits: whole,
  coins: whole,
  seeds: whole,
  pack: z.partialRecord(z.enum(GOODS), whole.min(1)),
  /** How many he has used. */
  oneUps: whole,
  keys: z.array(id),
  duelsWon: z.record(id, whole),
  relics: z.array(id).optional(),
  talents: z.array(id).optional(),
  policies: z.array(id).optional(),
  buildings: z.array(id).optional(),
});

export const hero = z.strictObject({
  burnLit: round.nullable(),
  /** Nothing harms him up to and including this round. */
  safeUntil: round,
  kills: whole,
  /** The animal that he leads, by id. */
  follower: z.strictObject({ id: whole, until: round }).nullable(),
  fall: cause.nullable(),
  sheet: sheet.nullable(),
});

/** What a duel keeps track of, under tables that have effects. */
const tactics = z.strictObject({
  openedIn: round,
  /** The exchanges played, and what the hero did in the last. */
  turns: whole,
  last: z.enum(DUEL_ACTIONS).nullable(),
  /** The announced move, by its place in the list of the phase, and how often it has come running. */
  phase: whole,
  move: whole,
  repeats: whole,
  /** The enemy's HP when it was announced. */
  announcedAt: whole,
  /** Whether a move has been cancelled in this phase. */
  cancelled: z.boolean(),
  /** The tolls that have been taken, such as "enemy:rock". */
  paid: z.array(z.string()),
  hpLost: whole,
  /** A lord who was starved as the duel opened stays so. */
  starved: z.literal(true).optional(),
});

export const duel = z.strictObject({
  /** The id of the monster. */
  enemy: whole,
  swings: whole,
  enemyAttacks: whole,
  enemyOpen: z.boolean(),
  enemySkips: z.boolean(),
  ambush: z.boolean(),
  tactics: tactics.optional(),
});

export const place = z.strictObject({ id, centre: cell, radius: whole });

/** Something that lies on the ground until the hero steps on it. */
export const find = z.discriminatedUnion('kind', [
  z.strictObject({ cell, kind: z.literal('key'), key: id }),
  z.strictObject({ cell, kind: z.literal('cache'), discovery: id, seen: z.boolean() }),
  z.strictObject({ cell, kind: forage, seen: z.boolean() }),
]);

export const crop = z.strictObject({ cell, kind: z.enum(CROP_KINDS), age: whole });

export const pedlar = z.strictObject({
  cell,
  stock: z.record(z.enum(WARES), whole),
  relic: id.optional(),
});

export const quest = z.strictObject({
  /** How far beyond their locations monsters follow on this board. */
  chase: whole,
  replacements: z.array(z.strictObject({ place: id, due: round })),
  /** The keys and bosses of this valley, where it has drawn only some of those in the tables. */
  keys: z.array(id).optional(),
  bosses: z.array(id).optional(),
});

export const homestead = z.strictObject({
  cottage: cell,
  hp: whole,
  /** From 0 HP until it is half repaired. */
  condemned: z.boolean(),
  /** How many waves have come, and whether the last is still here. */
  wave: whole,
  besieged: z.boolean(),
  /** How many of them had the cottage condemned. */
  wavesLost: whole,
  next: z.strictObject({ due: round, from: z.enum(SIDES) }).nullable(),
  /** Where forage can turn up. */
  spots: z.array(z.strictObject({ cell, kind: forage })),
  /** What was last sown on each plot, by cell. */
  plan: z.record(z.string(), z.enum(CROP_KINDS)).optional(),
});

export type Life = z.infer<typeof life>;
export type Vitals = z.infer<typeof vitals>;
export type Mind = z.infer<typeof mind>;
export type Cause = z.infer<typeof cause>;
export type Sheet = z.infer<typeof sheet>;
export type HeroState = z.infer<typeof hero>;
export type Duel = z.infer<typeof duel>;
export type Place = z.infer<typeof place>;
export type Find = z.infer<typeof find>;
export type Crop = z.infer<typeof crop>;
export type Pedlar = z.infer<typeof pedlar>;
export type Quest = z.infer<typeof quest>;
export type Homestead = z.infer<typeof homestead>;
