import type { Content } from '../../rules/tables/tables';
import type { Drawing } from '../worlds/plan';

export interface GameOptions {
  seed: string;
  mode?: string;
  /** The edition of the rules; by default that of `content`, or else the usual one of the mode. */
  rules?: number;
  width?: number;
  height?: number;
  /** Null for a world with nobody in it to play. */
  hero?: string | null;
  ecology?: string;
  difficulty?: string;
  /** In a saga: how many of the tables' ordeals apply. */
  ordeal?: number;
  map?: Drawing;
  enemy?: string;
  level?: number;
  /** Makes a champion of the enemy of a practice duel. */
  mutation?: string;
  /** What the hero starts with, in a practice duel or on a drawn map. */
  relics?: readonly string[];
  talents?: readonly string[];
  content?: Content;
}
