// The shapes of the vocabulary. Its words are in triggers.ts, conditions.ts and verbs.ts.
import type { Good } from '../hero/goods';
import type { Trigger } from './triggers';

/** The most that one row may have. */
export const MOST_EFFECTS = 50;

/** How many stacks of each status, by id. */
export type Stacks = Readonly<Record<string, number>>;

/** When something happens, and all the conditions hold, the verbs are done. */
export interface Effect {
  on: Trigger;
  if?: Partial<ConditionValues>;
  /** Its numbers count once for each stack of this status, on the bearer or on the foe. */
  per?: string;
  perFoe?: string;
  do: Partial<VerbValues>;
}

/** A row that has effects: a status, a relic, a monster, one of its moves. */
export interface Source {
  name: string;
  effects?: readonly Effect[];
}

/** What a field of `if` or `do` holds. The schema, and the check of ids, follow from it. */
export type ValueKind =
  | 'amount'
  | 'change'
  | 'percent'
  | 'flag'
  | 'status'
  | 'statuses'
  | 'stacks'
  | 'species'
  | 'actions'
  | 'manners'
  | 'moveKinds'
  | 'goods';

/** How a description speaks of things. */
export interface Voice {
  /** "the enemy" on a hero's rows, "you" on a monster's. */
  foe: string;
  /** The name of a status, a species, an action, a manner of harm, a kind of move or a good. */
  name(kind: ValueKind, id: string, count?: number): string;
}

export interface VerbValues {
  add: number;
  scale: number;
  set: number;
  damage: number;
  suffer: number;
  vigour: number;
  heal: number;
  drain: number;
  mp: number;
  sap: number;
  cure: string[];
  purge: string[];
  gain: Stacks;
  inflict: Stacks;
  armour: number;
  flask: number;
  kits: number;
  coins: number;
  seeds: number;
  stow: Partial<Record<Good, number>>;
  open: boolean;
  cancel: boolean;
  drive: number;
  slip: boolean;
  call: number;
  steal: number;
  escape: boolean;
  raze: number;
  recall: boolean;
}

export interface ConditionValues {
  action: string[];
  how: string[];
  by: string[];
  status: string;
  except: string[];
  after: string[];
  against: string[];
  has: string;
  foeHas: string;
  hpBelow: number;
  foeHpBelow: number;
  tookUnder: number;
  fromTurn: number;
  untilTurn: number;
  open: boolean;
  armoured: boolean;
  nerve: boolean;
  cornered: boolean;
  outnumbered: boolean;
  near: string[];
}

/** What each verb takes, in the order of the schema's fields. */
export const VERB_TAKES: Record<keyof VerbValues, ValueKind> = {
  add: 'change',
  scale: 'amount',
  set: 'amount',
  damage: 'amount',
  suffer: 'amount',
  vigour: 'change',
  heal: 'amount',
  drain: 'amount',
  mp: 'change',
  sap: 'amount',
  cure: 'statuses',
  purge: 'statuses',
  gain: 'stacks',
  inflict: 'stacks',
  armour: 'change',
  flask: 'amount',
  kits: 'change',
  coins: 'change',
  seeds: 'change',
  stow: 'goods',
  open: 'flag',
  cancel: 'flag',
  drive: 'amount',
  slip: 'flag',
  call: 'amount',
  steal: 'amount',
  escape: 'flag',
  raze: 'amount',
  recall: 'flag',
};

/** What each condition takes, in the order of the schema's fields. */
export const CONDITION_TAKES: Record<keyof ConditionValues, ValueKind> = {
  action: 'actions',
  how: 'manners',
  by: 'species',
  status: 'status',
  except: 'actions',
  after: 'actions',
  against: 'moveKinds',
  has: 'status',
  foeHas: 'status',
  hpBelow: 'percent',
  foeHpBelow: 'percent',
  tookUnder: 'amount',
  fromTurn: 'amount',
  untilTurn: 'amount',
  open: 'flag',
  armoured: 'flag',
  nerve: 'flag',
  cornered: 'flag',
  outnumbered: 'flag',
  near: 'species',
};
