import { z } from 'zod';
import { HABITATS } from '../ecology/habitats';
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
  speciesFields,
} from '../fields';
import { MOVE_KINDS } from './kinds';

const gauges = z.strictObject({ hp: amount, mp: amount });

const asciiArt = (rows: number, columns: number): z.ZodArray<z.ZodString> =>
  z
    .array(
      z
        .string()
        .max(columns)
        .regex(/^[ -~]*$/, 'expected ASCII characters'),
    )
    .min(1)
    .max(rows);

const portraitFields = {
  portrait: asciiArt(5, 24)
    .optional()
    .describe('Up to 5 rows of printable ASCII. The smallest screen has room for 19 columns.'),
  largePortrait: asciiArt(12, 38)
    .optional()
    .describe('Up to 12 rows of 38 printable ASCII characters, shown where there is room.'),
  portraitColours: z
    .record(speciesFields.letter, speciesFields.colour)
    .optional()
    .describe('Accents for both portraits: from a character to one of the 256 colours.'),
};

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
  effects: effects.optional(),
  ...portraitFields,
});

const move = z.strictObject({
  name: label,
  /** A wind-up leads to the next move of the list, and a charge drives the hero back. */
  kind: z.enum(MOVE_KINDS).optional(),
  /** Of each hit. Without it, the move is no attack. */
  damage: amount.optional(),
  hits: z.int().min(1).max(10).optional(),
  unblockable: z.boolean().optional(),
  /** With weights a monster rolls its moves, and otherwise it goes round the list. */
  weight: amount.optional(),
  /** It is lost when the monster's MP is gone. */
  needsNerve: z.boolean().optional(),
  /** They are the monster's own from when it announces the move until it has made it. */
  effects: effects.optional(),
});

const moves = z.array(move).min(1).max(12);

const phase = z.strictObject({
  name: label,
  /** What the log says as it begins. */
  about: sentence,
  /** It begins under this share of HP. */
  below: percent,
  moves,
  effects: effects.optional(),
});

/** What a monster does for a friend who is in a duel. */
const aid = z.strictObject({
  name: label,
  damage: amount.optional(),
  /** It needs a line of sight, and not a way on foot. */
  ranged: z.boolean().optional(),
  do: verbs.optional(),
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
  /** Makes it a boss, and gives the next four their defaults: see monsters/nature.ts. */
  guardsLair: z.boolean(),
  immobile: z.boolean().optional(),
  immune: z.boolean().optional(),
  inescapable: z.boolean().optional(),
  unique: z.boolean().optional(),
  /** A lord's fall makes an offer, and clears his den. */
  role: z.enum(['common', 'lord', 'dragon']).optional(),
  /** Monsters of a family may share a letter. */
  family: id.optional(),
  /** Without moves, it hits for its `damage` in every turn. */
  moves: moves.optional(),
  phases: z.array(phase).max(5).optional(),
  effects: effects.optional(),
  aid: aid.optional(),
  /** Meat draws it from its post. */
  hungry: z.boolean().optional(),
  /** The cells from which it notices the hero, if not the valley's. */
  notices: amount.optional(),
  /** It has these effects while `needs` of a species are within `range` of its post. Its land is made their habitat. */
  larder: z
    .strictObject({
      name: label,
      species: id,
      needs: positive,
      range: radius,
      habitat: z.enum(HABITATS),
      /** While the hero is away a fed lord's is kept full, and a starved one's gains one in every nth round. */
      restocks: positive.optional(),
      effects,
    })
    .optional(),
  ...portraitFields,
});

/** What makes a champion of a monster. */
export const mutation = z.strictObject({
  id,
  name: label,
  about: sentence,
  hp: multiplier.min(1),
  effects,
});

/** What the ground takes from a fighter who is driven into it, once a duel. */
export const toll = z.strictObject({
  id,
  name: label,
  /** Kinds of terrain, species, and kinds of species. The first row that names one applies. */
  against: z.array(z.string()).min(1),
  damage: amount,
  inflicts: stacks.optional(),
});

export const duelTable = z.strictObject({
  heavyMp: amount,
  heal: gauges.extend({ cleanses: z.boolean().optional() }),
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
  /** The blows that land on a hero without armour. */
  unarmoured: multiplier.optional(),
  /** Whether a repair kit takes no turn in a duel. */
  quickRepair: z.boolean().optional(),
  /** Whether a shout in a duel leaves him without the breath for one in the next turn. */
  shoutWinds: z.boolean().optional(),
  /** Hunting monsters within `range` of the hero lend their aid in `every` nth exchange. */
  friends: z.strictObject({ range: radius, every: positive }).optional(),
});

export type HeroClass = z.infer<typeof heroClass>;
export type Monster = z.infer<typeof monster>;
export type MonsterMove = z.infer<typeof move>;
export type Phase = z.infer<typeof phase>;
export type Aid = z.infer<typeof aid>;
export type Mutation = z.infer<typeof mutation>;
export type Toll = z.infer<typeof toll>;
