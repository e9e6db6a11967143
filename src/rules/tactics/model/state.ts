// The state of a game under rules 3. Whatever is `readonly` is shared between copies, and replaced to change it.
import type { Cell, Grid } from '../../../core/grid';
import type { Season } from './seasons';
import type { Content, HeroClass, Move, Relic, Species, Traits } from './tables';

export const MINDS = [
  'sleeps',
  'guards',
  'patrols',
  'seeks',
  'chases',
  'wanders',
  'follows',
] as const;
export type Mind = (typeof MINDS)[number];

/** An index into DIRECTIONS. */
export type Way = number;
export const NO_WAY: Way = -1;

/** Where a move points. It is relative to its owner, so that his marks move with him. */
export interface Aim {
  readonly way: Way;
  readonly dx: number;
  readonly dy: number;
}

/** The target of a blow that is meant for no one. */
export const NOBODY = -1;

export interface Intent extends Aim {
  readonly move: Move;
  /** 1 for the coming round. */
  readonly in: number;
  /** The id of whoever it is meant for. */
  readonly target: number;
}

/** Anybody or anything that stands in a cell. A state `…Until` a round is over when that round comes. */
export interface Actor {
  readonly id: number;
  readonly species: Species;
  /** How far its body reaches beyond its own cell. */
  readonly girth: number;
  cell: Cell;
  hp: number;
  maxHp: number;
  mind: Mind;
  facing: Way;
  /** Where it belongs, and where it is going. */
  post: Cell;
  goal: Cell;
  /** An index into the state's camps, or NO_CAMP. */
  camp: number;
  /** Hunters, and those whom a horn has called, never lose the hero. */
  called: boolean;
  /** Whether the hero has ever seen or heard it. */
  met: boolean;
  intent: Intent | null;
  /** How many moves it has made, and how many phases it has been through. */
  moves: number;
  phase: number;
  pushedIn: number;
  openUntil: number;
  heldUntil: number;
  ragingUntil: number;
  /** Until then a beast or a lord does not eat, and anybody else throws no stone. */
  fedUntil: number;
}

export const NO_CAMP = -1;
/** A camp of which he has seen only the smoke. */
export const UNKNOWN_CAMP = 'smoke';
/** A round whose trail has gone cold. */
export const LONG_AGO = -99;

/** What the hero has, beside his body. */
export interface Sheet {
  readonly class: HeroClass;
  level: number;
  mp: number;
  maxMp: number;
  armour: number;
  flask: number;
  kits: number;
  seeds: number;
  burns: number;
  swings: number;
  defendedIn: number;
  /** The round from which each action can be used again. */
  readyIn: Readonly<Record<string, number>>;
  /** Mushrooms, by colour. */
  pack: readonly string[];
  /** The crops that he carries. */
  crops: readonly string[];
  /** With his policies. */
  relics: readonly Relic[];
  ordeals: readonly Relic[];
  /** Those of his class, relics and ordeals together. */
  traits: Traits;
  /** The lords whose keys he holds. */
  keys: readonly string[];
}

export const FIND_KINDS = ['relic', 'seeds', 'kit', 'flask', 'mushroom'] as const;

/** Something that lies on the ground until the hero steps on it. */
export interface Find {
  readonly cell: Cell;
  readonly kind: (typeof FIND_KINDS)[number];
  readonly colour?: string;
  /** Most of a relic's offer is of this family. */
  readonly family?: string;
  readonly seen: boolean;
}

/** Somebody who is about to appear. Bones rise unless they are trodden on; the others were called. */
interface Arrival {
  readonly cell: Cell;
  readonly species: string;
  readonly due: number;
  readonly camp: number;
  readonly bones: boolean;
  /** If not the usual. */
  readonly hp?: number;
}

export interface CampState {
  /** A row of the camps, or of the sites for a lord's hall. */
  readonly id: string;
  /** Roughly where it is: its smoke or banner is seen from afar. */
  readonly sign: Cell;
  /** How many it began with; 0 in a state of what the hero knows. */
  readonly size: number;
  /** Whether the hero has met any of it. */
  readonly met: boolean;
  readonly cleared: boolean;
}

export interface Fight {
  readonly round: number;
  readonly rounds: number;
  readonly foes: readonly string[];
  readonly hpLost: number;
  readonly mpSpent: number;
  readonly kills: number;
  readonly indirectKills: number;
}

/** A part of the valley: a location, or HOME, or LAIR. Together they cover the board. */
export interface Region {
  readonly id: string;
  /** Where he comes in. */
  readonly gate: Cell;
  /** Its corners. */
  readonly first: Cell;
  readonly last: Cell;
}

export const [HOME, LAIR] = ['home', 'lair'];
/** In `dragon` the last fight has begun. */
export const STAGES = ['home', 'away', 'siege', 'dragon', 'too-late'] as const;

interface Siege {
  readonly began: number;
  /** Where he stood as this round began. */
  readonly from: Cell;
  /** Those on offer. */
  readonly policies: readonly string[];
}

export interface SiegeRecord {
  readonly rounds: number;
  readonly cropsSaved: number;
  readonly signed: string | null;
}

export interface Year {
  readonly season: Season;
  readonly stage: (typeof STAGES)[number];
  readonly regions: readonly Region[];
  readonly dragon: string;
  /** For each common that the valley lacks, the one who stands in. */
  readonly standIns: Readonly<Record<string, string>>;
  readonly cottage: Cell;
  readonly plots: readonly Cell[];
  /** The round in which winter ends. */
  readonly deadline: number | null;
  readonly siege: Siege | null;
  readonly sieges: readonly SiegeRecord[];
  readonly achievements: readonly string[];
}

export interface State {
  readonly content: Content;
  readonly grid: Grid;
  /** How many rounds have been played. */
  round: number;
  /** Indexes into the content's grounds: as it is, and as the hero last saw it. Shared, too. */
  ground: Uint8Array;
  memory: Uint8Array;
  /** The trees and things where he last saw them. */
  sighted: readonly { readonly cell: Cell; readonly species: string }[];
  /** The round in which each burning cell goes out. */
  fires: ReadonlyMap<Cell, number>;
  /** The hero comes first, and stays even when dead. */
  actors: Actor[];
  hero: Sheet;
  nextId: number;
  finds: readonly Find[];
  arrivals: readonly Arrival[];
  camps: readonly CampState[];
  /** Where each drawing was put, while the world is being made. A game takes them out. */
  sites?: readonly { readonly id: string; readonly cell: Cell }[];
  /** Where, and in which round, a chaser last saw the hero. */
  trail: { readonly cell: Cell; readonly round: number };
  hunt: { readonly due: number; readonly parties: number } | null;
  /** Null in practice, and on a drawn map. */
  year: Year | null;
  /** Relics not yet offered, and the offers that wait. */
  deck: readonly string[];
  offers: readonly (readonly string[])[];
  /** The kind of each colour of mushroom, and the colours that he knows. */
  mushrooms: Readonly<Record<string, string>>;
  tried: readonly string[];
  fights: readonly Fight[];
  /** Whether the Dragon is dead. */
  slew: boolean;
  /** What killed the hero. */
  fall: Cause | null;
}

/** What did some harm. */
export interface Cause {
  /** A weapon is the hero's own; a blow is anybody else's. */
  readonly how: 'weapon' | 'blow' | 'collision' | 'ground' | 'fire' | 'effect';
  /** The species behind it. */
  readonly by?: string;
  /** The name of the move, ground or relic. */
  readonly name: string;
}

/** Field by field, since a search copies millions, and a spread is three times slower. */
export function copyActor(actor: Actor): Actor {
  return {
    id: actor.id,
    species: actor.species,
    girth: actor.girth,
    cell: actor.cell,
    hp: actor.hp,
    maxHp: actor.maxHp,
    mind: actor.mind,
    facing: actor.facing,
    post: actor.post,
    goal: actor.goal,
    camp: actor.camp,
    called: actor.called,
    met: actor.met,
    intent: actor.intent,
    moves: actor.moves,
    phase: actor.phase,
    pushedIn: actor.pushedIn,
    openUntil: actor.openUntil,
    heldUntil: actor.heldUntil,
    ragingUntil: actor.ragingUntil,
    fedUntil: actor.fedUntil,
  };
}

function copySheet(sheet: Sheet): Sheet {
  return {
    class: sheet.class,
    level: sheet.level,
    mp: sheet.mp,
    maxMp: sheet.maxMp,
    armour: sheet.armour,
    flask: sheet.flask,
    kits: sheet.kits,
    seeds: sheet.seeds,
    burns: sheet.burns,
    swings: sheet.swings,
    defendedIn: sheet.defendedIn,
    readyIn: sheet.readyIn,
    pack: sheet.pack,
    crops: sheet.crops,
    relics: sheet.relics,
    ordeals: sheet.ordeals,
    traits: sheet.traits,
    keys: sheet.keys,
  };
}

export function copyOf(state: State, actors: readonly Actor[] = state.actors): State {
  return {
    content: state.content,
    grid: state.grid,
    round: state.round,
    ground: state.ground,
    memory: state.memory,
    sighted: state.sighted,
    fires: state.fires,
    actors: actors.map(copyActor),
    hero: copySheet(state.hero),
    nextId: state.nextId,
    finds: state.finds,
    arrivals: state.arrivals,
    camps: state.camps,
    trail: state.trail,
    hunt: state.hunt,
    year: state.year,
    deck: state.deck,
    offers: state.offers,
    mushrooms: state.mushrooms,
    tried: state.tried,
    fights: state.fights,
    slew: state.slew,
    fall: state.fall,
  };
}
