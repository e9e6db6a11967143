// The shapes of the content of rules 3. Rules import only the types, so zod loads when a file is read.
import { z } from 'zod';
import {
  amount,
  colour,
  id,
  label,
  lifeformSource,
  percent,
  positive,
  sentence,
} from '../../tables/fields';

import { SEASONS } from './seasons';

/** ASCII's letters have run out. These others are one cell wide, and one unit of a string. */
const letter = z
  .string()
  .regex(/^[!-~À-ÖØ-öø-ž]$/, 'expected one visible ASCII character, or a Latin letter such as ø');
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
    open: rounds,
    heal: amount,
    drain: amount,
    mp: amount,
    sap: amount,
    seeds: amount,
    burns: amount,
    armour: amount,
    ignite: flag,
    kindle: flag,
    spill: flag,
    burst: cells,
    ground: id,
    summon: id,
    raise: id,
    horn: cells,
    call: rows(id),
    hasten: amount,
    noise: cells,
    expire: flag,
    again: flag,
  })
  .partial();

const conditions = z
  .strictObject({
    move: z.array(id),
    direct: z.boolean(),
    fighting: z.boolean(),
    unaware: z.boolean(),
    burning: z.boolean(),
  })
  .partial();

/** A species hears of a `kill` near it, of being `struck` by the hero, and of its own `death`. A relic hears of all but those two. */
const TRIGGERS = [
  'gain',
  'set-out',
  'step',
  'hit',
  'block',
  'hurt',
  'miss',
  'collide',
  'crash',
  'kill',
  'plant',
  'alarm',
  'clear',
  'struck',
  'death',
] as const;

const effect = z.strictObject({
  on: z.enum(TRIGGERS),
  if: conditions.optional(),
  /** The rounds from one working of a relic's effect to the next. */
  every: rounds.optional(),
  do: deed,
});

/** The exceptions to the common rules, each written on whoever has it. */
const traits = z
  .strictObject({
    /** Only a hurl, a charge or a blast moves it. */
    massive: flag,
    /** Nothing moves it, unless it is a monster who is open. */
    fixed: flag,
    /** Other monsters' blows do half to it, and it does not flee while it is fit. */
    champion: flag,
    /** A pit only hurts it. */
    climbs: flag,
    /** Pits, cliffs and water are nothing to it. */
    flies: flag,
    /** Once pushed, it goes on until it hits something. */
    slides: flag,
    /** Any collision kills it. */
    brittle: flag,
    /** The percentage added to its crashes, and to the blows of things such as kegs. */
    clumsy: amount,
    fireproof: flag,
    unbreakable: flag,
    /** Only a blow hurts it, and each for 1. */
    sturdy: flag,
    /** The hero's weapon, and beasts, hurt it only while it is open or unaware. */
    stony: flag,
    /** It never takes a step. */
    rooted: flag,
    /** It aims at its own wounded. */
    aids: flag,
    /** It makes its move away from any noise. */
    skittish: flag,
    /** It carries loose things home. */
    thief: flag,
    /** When it goes, all of its role go. */
    leader: flag,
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
    /** None of his blows makes a noise. */
    muffled: flag,
    /** His trees can be pushed, and slide. */
    uproots: flag,
    /** The percentage added against the open. */
    finisher: amount,
    /** He has no armour, and is not pushed for the lack of it. */
    unarmoured: flag,
    /** The last of a camp fights on. */
    hated: flag,
    /** An offer has one relic fewer. */
    pinched: flag,
    /** Home heals only half of his wounds. */
    scarred: flag,
    /** Home does not fill his flask. */
    thirsty: flag,
    /** He cannot Heal. */
    unhealing: flag,
    /** Camps have the champion that one more key would bring. */
    notorious: flag,
    /** The Dragon flies over with each party of hunters. */
    shadowed: flag,
    /** A lord's horn calls twice as many. */
    besieged: flag,
  })
  .partial();

const moveFields = {
  id,
  name: label,
  /** As in "the goblin jabs you". */
  verb: label,
  shape: z.enum([
    'line',
    'shot',
    'charge',
    'arc',
    'ring',
    'lines',
    'halo',
    'swath',
    'cone',
    'spot',
    'cross',
    'square',
  ]),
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
  /** It is aimed where the hero would step, if his own cell is marked already. A common's is, unless it is quick. */
  leads: flag.optional(),
  /** The rounds for which it leaves its owner open: always, or if it misses whom it was meant for. */
  opens: rounds.optional(),
  opensOnMiss: rounds.optional(),
  /** Defend does not stop it. */
  pierces: flag.optional(),
  /** It is made in its turn, even if it would hit nobody. */
  regardless: flag.optional(),
  /** It is made out of turn, when the move whose turn it is cannot be. */
  spare: flag.optional(),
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
  role: z.enum([
    'hero',
    'common',
    'lord',
    'dragon',
    'summoned',
    'insurer',
    'beast',
    'tree',
    'thing',
  ]),
  family: id.optional(),
  /** A valley that lacks this common has another who plays the same part. */
  part: z.enum(['chaser', 'area', 'shooter', 'spoiler']).optional(),
  /** It fills the nine cells round its own, and is drawn so, two characters to a cell. */
  picture: z.array(z.string().length(6)).length(3).optional(),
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
  /** The grounds that a beast lives on. With a move, it marches on them. */
  eats: rows(id).optional(),
  /** What an insurer has come for. */
  covets: rows(id).optional(),
  phases: rows(phase).optional(),
  /** Whom a wounded lord eats, and how. */
  larder: z.strictObject({ of: id, move }).optional(),
  /** What a tree does as it grows, and in every round. */
  sprouts: move.optional(),
  aura: move.optional(),
  /** What a thing does as it breaks, the way that it was struck. */
  falls: move.optional(),
  /** The script that moves a released lifeform. */
  source: lifeformSource.optional(),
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
  /** Any harm here is a fall: death, or this much more for one who climbs. */
  drop: amount.optional(),
  stuns: rounds.optional(),
  /** What it does to whoever arrives. */
  onEnter: deed.optional(),
  hides: flag.optional(),
  opaque: flag.optional(),
  burns: flag.optional(),
  /** What a step into it, a collision or a fall leaves. */
  opensTo: id.optional(),
  breaksTo: id.optional(),
  /** What it may be next season, and what it is in winter. */
  becomes: rows(id).optional(),
  freezesTo: id.optional(),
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
  location: id,
  /** How deep in its location it stands. */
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
  /** Where it may be; anywhere, if this is left out. */
  location: id.optional(),
  /** The lord or Dragon whose hall it is. Its ways in are the paths on its left edge. */
  lord: id.optional(),
  /** Grounds and things that the seed scatters over its floor. */
  toys: rows(id).optional(),
  /** A space leaves the land as it is. */
  drawing: z.array(z.string().max(40)).min(1).max(30),
  legend: z.record(letter, z.string().max(80)),
});

const location = z.strictObject({
  id,
  name: label,
  about: sentence,
  /** One of this family's lords holds its key. */
  family: id,
  clearings: z.enum(['round', 'square']),
  /** Everybody sees two cells less far, except by firelight. */
  dark: flag.optional(),
  /** Kinds of ground: what it is cut from, and what is underfoot. */
  wall: id,
  floor: id,
  /** What its paths are made of, and what lines them. */
  path: rows(id).min(1),
  verge: id,
  /** What runs along one side of a clearing. */
  rim: id.optional(),
  /** The toys of every clearing, and those of which it has two. */
  scenery: rows(id),
  extras: rows(id),
  /** The champions who join its camps as the hero wins keys. */
  company: rows(id).min(1),
});

const crop = z.strictObject({ id, name: label, species: id, hp: amount, mp: amount });

const siege = z.strictObject({
  /** It comes at the end of this season. */
  season: z.enum(SEASONS),
  rounds,
  /** Who comes in each round, from the first. */
  waves: rows(rows(id)).min(1),
});

/** What must happen in one round. */
const feat = z
  .strictObject({
    event: id,
    count: positive,
    /** The event is about one of these species, or somebody of this role. A death must be a monster's. */
    species: rows(id),
    role: id,
    /** Its cause is one of these kinds, names or species. */
    how: rows(id),
    cause: rows(label),
    by: rows(id),
    byRole: id,
    /** Whoever it is about has leapt in that round. */
    leapt: flag,
    /** The hero has no more HP than this, or the fight has cost him none. */
    hpAtMost: positive,
    unhurt: flag,
    season: rows(z.enum(SEASONS)),
  })
  .partial()
  .required({ event: true });

export const content = z.strictObject({
  edition: z.literal(3),
  grounds: rows(ground),
  species: rows(species),
  heroes: rows(heroClass).min(1),
  relics: rows(relic),
  camps: rows(camp),
  sites: rows(site),
  locations: z.array(location).length(3),
  /** Both work as relics do. An ordeal comes with all those before it. */
  policies: rows(relic),
  ordeals: rows(relic),
  achievements: rows(z.strictObject({ id, name: label, about: sentence, feat })),
  home: z.strictObject({
    site: id,
    plot: id,
    cottage: id,
    /** Grounds and things that the seed scatters round the plots. */
    toys: rows(id),
    crops: rows(crop).min(1),
    sieges: rows(siege),
    /** How far he walks in a round of a siege, and what he can do at the end of it. */
    strides: cells,
    usher: action,
    shout: action,
    /** What an insurer loses by a blow that hits nothing. */
    mortification: amount,
  }),
  winter: z.strictObject({
    rounds: positive,
    /** The rounds between the Dragon's flights. */
    every: positive,
    /** What the Dragon's flight puts on the map. */
    shadow: id,
    /** The Dragon's HP in the garden, as a percentage. */
    dragon: positive,
  }),
  /** How many of each family's commons a valley has. */
  commonsDrawn: positive,
  mushrooms: z.strictObject({
    colours: rows(z.strictObject({ id, colour })),
    kinds: rows(z.strictObject({ ...moveFields, about: sentence })),
  }),
  hunters: z.strictObject({
    every: positive,
    /** The rounds by which each alarm brings them nearer. */
    alarm: amount,
    /** The first in spring is of tier 1. Each later party or season is a tier worse. */
    parties: rows(z.strictObject({ name: label, tier: positive, members: rows(id).min(1) })).min(1),
  }),
  /** What any monster throws when it cannot get at the hero. */
  stone: move,
  shout: action,
  burn: action,
  defend: z.strictObject({ mp: amount, opensWithin: cells }),
  heal: z.strictObject({ mp: amount, hp: amount }),
  start: z.strictObject({ seeds: amount, kits: amount, burns: amount }),
  /** What a level adds. */
  level: z.strictObject({ hp: amount, mp: amount }),
  fire: z.strictObject({ damage: amount, rounds, leaves: id }),
  /** Percentages. `key` is added to every monster's blows on the hero, for each that the hero holds. */
  bonus: z.strictObject({
    unaware: amount,
    open: amount,
    raging: amount,
    reeling: amount,
    key: amount,
  }),
  /** The HP that a lord has for each of his camps that stands. */
  tribute: amount,
  range: z.strictObject({ sight: cells, watch: cells, noise: cells, plant: cells, throw: cells }),
  collision: amount,
  /** The ground that is left of whatever a large body comes down on. */
  wreckage: id,
  /** What it comes down on does this percentage, and leaves it open, if it does at least `from`. */
  crash: z.strictObject({ from: amount, percent: amount, opens: rounds }),
  /** The rounds for which one relic's verb makes all the others wait. */
  relicsWait: amount,
  /** The MP for a monster that the ground or a friend kills in the hero's sight. */
  bounty: amount,
  /** `early` is for each season that the Dragon did not live to see, and `ordeal` a percentage. */
  score: z.strictObject({
    camp: amount,
    key: amount,
    crop: amount,
    feat: amount,
    dragon: amount,
    early: amount,
    ordeal: amount,
  }),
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
export type Location = z.infer<typeof location>;
export type Crop = z.infer<typeof crop>;
export type Feat = z.infer<typeof feat>;
export type MushroomKind = Content['mushrooms']['kinds'][number];
