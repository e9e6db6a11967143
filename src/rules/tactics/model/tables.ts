// The shapes of the content of rules 3. Rules import only the types, so zod loads when a file is read.
import { z } from 'zod';
import { amount, colour, id, label, letter, percent, positive, sentence } from '../../fields';

const flag = z.literal(true);
const cells = z.int().min(1).max(12);
const rounds = z.int().min(1).max(99);
const rows = <T extends z.ZodType>(row: T): z.ZodArray<T> => z.array(row).max(200);

/** What something does. The verbs run in the order of `VERBS`, whatever their order in a row. */
const deed = z
  .strictObject({
    damage: amount,
    spin: flag,
    push: cells,
    hurl: cells,
    pull: cells,
    swap: flag,
    leap: flag,
    hold: rounds,
    stun: rounds,
    sleep: rounds,
    rage: rounds,
    heal: amount,
    drain: amount,
    mp: amount,
    seeds: amount,
    ignite: flag,
    kindle: flag,
    spill: flag,
    burst: cells,
    ground: id,
    summon: id,
    raise: id,
    horn: cells,
    noise: cells,
    expire: flag,
    again: rounds,
  })
  .partial();

const conditions = z
  .strictObject({ move: z.array(id), direct: z.boolean(), fighting: z.boolean() })
  .partial();

const effect = z.strictObject({
  on: z.enum(['gain', 'step', 'hit', 'block', 'miss', 'collide', 'kill', 'clear', 'death']),
  if: conditions.optional(),
  do: deed,
});

/** The exceptions to the common rules, each written on whoever has it. */
const traits = z
  .strictObject({
    /** Only a hurl, a charge or a blast moves it. */
    massive: flag,
    /** Nothing moves it. */
    fixed: flag,
    /** A pit only hurts it. */
    climbs: flag,
    fireproof: flag,
    unbreakable: flag,
    /** Takes two steps where others take one. */
    fast: flag,
    /** Never loses the hero, and never runs away. */
    relentless: flag,
    /** The percentage that it takes off the weapon of a hero whom it is marking. */
    shield: percent,
    /** Whoever walks into it changes places with it. */
    meek: flag,
    /** The percentage added against the unaware, the open, and anybody whose marks miss the striker. */
    backstab: amount,
    /** The MP that his light attack draws from one who is open. */
    gleans: amount,
    /** Every so many swings, one does double. */
    charges: cells,
    /** A blow that kills the unaware makes little noise. */
    silent: flag,
    /** His pushes go a cell further, and move the massive. */
    rams: flag,
    /** Whoever is collided with is pushed on. */
    caroms: flag,
    /** A step that ends facing a monster also strikes it. */
    lunges: flag,
    /** Planting takes no turn. */
    gardener: flag,
    /** Beasts of prey take his side. */
    packLeader: flag,
    /** Kills by the ground give him no MP. */
    unimpressed: flag,
  })
  .partial();

const moveFields = {
  id,
  name: label,
  /** As in "the goblin jabs you". */
  verb: label,
  shape: z.enum(['line', 'shot', 'charge', 'arc', 'ring', 'lines', 'spot', 'cross', 'square']),
  reach: cells,
  damage: amount,
  /** What it does in place of `damage` to somebody in the next cell. */
  pointBlank: amount.optional(),
  /** It lands before the marked blows, and follows its victim for a step. */
  quick: flag.optional(),
  /** It follows even after its owner was pushed. */
  dogged: flag.optional(),
  /** It lands a round later than most. */
  slow: flag.optional(),
  /** It is aimed where the hero would step, if his own cell is marked already. */
  leads: flag.optional(),
  /** The rounds for which it leaves its owner open: always, or if it misses whom it was meant for. */
  opens: rounds.optional(),
  opensOnMiss: rounds.optional(),
  /** It touches only monsters. */
  partisan: flag.optional(),
  onHit: deed.optional(),
  onCell: deed.optional(),
  after: deed.optional(),
};
const move = z.strictObject(moveFields);

/** A move of the hero's. */
const action = z.strictObject({
  ...moveFields,
  about: sentence,
  mp: amount,
  /** The rounds from one use to the next. */
  every: rounds.optional(),
  free: flag.optional(),
  /** Whoever it pushes is braced against it next round. */
  braces: flag.optional(),
});

const phase = z.strictObject({
  /** It begins at this percentage of the lord's HP. */
  at: percent,
  cry: sentence,
  moves: rows(move).min(1),
  do: deed.optional(),
});

const species = z.strictObject({
  id,
  name: label,
  letter,
  glyph: z.string().length(1).optional(),
  colour,
  role: z.enum(['hero', 'common', 'lord', 'dragon', 'summoned', 'beast', 'tree', 'thing']),
  family: id.optional(),
  hp: positive,
  about: sentence,
  /** Its one idea, in a few words. */
  gist: label,
  traits: traits.optional(),
  moves: rows(move),
  effects: rows(effect).optional(),
  /** What being pushed into it does, if not the usual. */
  impact: amount.optional(),
  /** A beast hunts these, and anybody under half HP. */
  hunts: rows(id).optional(),
  phases: rows(phase).optional(),
  /** Whom a wounded lord eats, and how. */
  larder: z.strictObject({ of: id, move }).optional(),
  /** What a tree does as it grows, and in every round. */
  sprouts: move.optional(),
  aura: move.optional(),
});

/** A colour for each depth of terminal: 0xRRGGBB, one of the 256, and one of the sixteen. */
const paint = z.tuple([z.int().min(0).max(0xffffff), colour, z.int().min(0).max(15)]);

const ground = z.strictObject({
  id,
  name: label,
  letter,
  /** Two characters, and their colours. */
  look: z.strictObject({ glyphs: z.string().length(2), ink: paint, paper: paint }),
  about: sentence.optional(),
  /** Nobody walks on a `sunken` cell by choice, and nothing passes a `low` or a `tall` one. */
  height: z.enum(['flat', 'sunken', 'low', 'tall']),
  /** The damage to whoever is pushed into it. */
  impact: amount.optional(),
  /** Whoever arrives dies, or takes this much if he climbs. */
  fall: amount.optional(),
  stuns: rounds.optional(),
  hides: flag.optional(),
  burns: flag.optional(),
  /** What a step into it, a collision or a fall leaves. */
  opensTo: id.optional(),
  breaksTo: id.optional(),
});

const heroClass = z.strictObject({
  id,
  name: label,
  about: sentence,
  hp: positive,
  mp: positive,
  armour: z.strictObject({ blows: positive, softens: amount }),
  blocks: percent,
  flask: z.strictObject({ charges: amount, hp: amount, mp: amount }),
  traits,
  light: action,
  heavy: action,
  special: action,
});

const relic = z.strictObject({
  id,
  name: label,
  family: id,
  about: sentence,
  heroes: rows(id).optional(),
  traits: traits.optional(),
  effects: rows(effect).optional(),
  action: action.optional(),
});

const camp = z.strictObject({
  id,
  name: label,
  /** How deep in the wood it stands. */
  tier: z.int().min(1).max(3),
  /** The first two keep watch. */
  members: rows(id).min(1),
  /** Kinds of ground, and things, scattered round it. */
  toys: rows(id),
});

const site = z.strictObject({
  id,
  name: label,
  about: sentence,
  lord: id.optional(),
  /** A space leaves the wood as it is. */
  drawing: z.array(z.string().max(40)).min(1).max(30),
  legend: z.record(letter, z.string().max(80)),
});

export const content = z.strictObject({
  edition: z.literal(3),
  grounds: rows(ground),
  species: rows(species),
  heroes: rows(heroClass).min(1),
  relics: rows(relic),
  camps: rows(camp),
  sites: rows(site),
  ordeals: rows(z.strictObject({ id })),
  achievements: rows(z.strictObject({ id })),
  mushrooms: z.strictObject({
    colours: rows(z.strictObject({ id, colour })),
    kinds: rows(z.strictObject({ ...moveFields, about: sentence })),
  }),
  hunters: z.strictObject({
    first: positive,
    every: positive,
    parties: rows(rows(id).min(1)).min(1),
  }),
  shout: action,
  burn: action,
  defend: z.strictObject({ mp: amount, opensWithin: cells, opensFor: rounds }),
  heal: z.strictObject({ mp: amount, hp: amount }),
  start: z.strictObject({ seeds: amount, kits: amount, burns: amount }),
  level: z.strictObject({ hp: amount, mp: amount }),
  fire: z.strictObject({ damage: amount, rounds, leaves: id }),
  bonus: z.strictObject({ unaware: amount, open: amount, raging: amount }),
  range: z.strictObject({ sight: cells, watch: cells, noise: cells, plant: cells }),
  collision: amount,
  /** The MP for a monster that the ground or a friend kills in the hero's sight. */
  bounty: amount,
  score: z.strictObject({ kill: amount, indirectKill: amount, camp: amount, key: amount }),
});

export type Content = z.infer<typeof content>;
export type Deed = z.infer<typeof deed>;
export type Conditions = z.infer<typeof conditions>;
export type Effect = z.infer<typeof effect>;
export type Traits = z.infer<typeof traits>;
export type Move = z.infer<typeof move>;
export type Action = z.infer<typeof action>;
export type Species = z.infer<typeof species>;
export type Ground = z.infer<typeof ground>;
export type HeroClass = z.infer<typeof heroClass>;
export type Relic = z.infer<typeof relic>;
export type Camp = z.infer<typeof camp>;
export type Site = z.infer<typeof site>;
export type MushroomKind = Content['mushrooms']['kinds'][number];
