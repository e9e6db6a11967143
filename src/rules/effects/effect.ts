// The shapes of the vocabulary. Its words are in triggers.ts, conditions.ts and verbs.ts.
import type { Bout } from '../combat/bout';
import type { Content, Species } from '../tables/tables';
import type { Mind, Vitals } from '../world/state';
import type { ConditionValues } from './conditions';
import type { Trigger } from './triggers';
import type { VerbValues } from './verbs';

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

/** Anything with hit points, as effects see it. */
export interface Bearer {
  species: Species;
  vitals: Vitals;
  mind?: Mind | null;
  /** The rows that it carries about, such as a hero's relics. */
  carries?: readonly Source[];
}

/** All that a condition may ask about. */
export interface Facts {
  content: Content;
  /** Null outside an exchange. */
  bout: Bout | null;
  self: Bearer;
  foe: Bearer | null;
  /** What the hero is doing. */
  action?: string;
  /** The manner of some harm or healing, the species that is concerned, and the status. */
  how?: string;
  by?: string | null;
  status?: string;
  /** The size of what has just happened, such as the damage of a hit. */
  amount?: number;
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
