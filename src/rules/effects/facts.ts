import type { Bout } from '../combat/bout';
import type { Content } from '../tables/tables';
import type { Bearer } from './bearer';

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
