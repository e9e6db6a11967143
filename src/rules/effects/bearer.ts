import type { Species } from '../tables/tables';
import type { Mind, Vitals } from '../world/state';
import type { Source } from './effect';

/** Anything with hit points, as effects see it. */
export interface Bearer {
  species: Species;
  vitals: Vitals;
  mind?: Mind | null;
  /** The rows that it carries about, such as a hero's relics. */
  carries?: readonly Source[];
}
