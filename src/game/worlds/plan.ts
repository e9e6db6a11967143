import type { EcologyName } from '../../rules/ecology/kinds';
import type { Content } from '../../rules/tables/tables';

/** A map as someone typed it. */
export interface Drawing {
  /** What to call it in an error, such as its file name. */
  name: string;
  text: string;
}

/** The options of a new game, checked and with their defaults filled in. */
export interface Plan {
  seed: string;
  content: Content;
  width: number;
  height: number;
  longestSide: number;
  ecology: EcologyName;
  drawing: Drawing | null;
  hero: { class: string | null; level: number } | null;
  enemy: string;
  mutation: string | undefined;
  /** Its rules are already in `content`. */
  ordeal: number;
  /** What the hero starts with. */
  relics: string[];
  talents: string[];
}
