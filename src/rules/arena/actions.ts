import type { Item, Missile } from '../items/items';

export type ArenaAction =
  | { type: 'join' }
  | { type: 'coins' }
  | { type: 'buy'; item: Item }
  | { type: 'throw'; item: Missile; target: string }
  | { type: 'mushroom' }
  | { type: 'oneup' };

/** Why an action is not allowed. A refusal changes nothing, and rolls no dice. */
export type Refusal =
  | { refused: 'already-joined' | 'not-joined' | 'over' | 'dead' | 'alive' | 'unhurt' | 'self' }
  | { refused: 'kicked' }
  | { refused: 'not-started' | 'coins-too-soon' | 'throw-too-soon'; waitMs: number }
  | { refused: 'too-poor'; item: Item; price: number; coins: number }
  | { refused: 'none-left'; item: Item }
  | { refused: 'no-target'; target: string }
  | { refused: 'target-dead'; name: string };
