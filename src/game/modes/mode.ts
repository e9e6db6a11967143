import { BASIC_ACTIONS } from '../../rules/combat/kinds';
import type { EcologyName } from '../../rules/ecology/kinds';
import type { CommandType } from '../../rules/round/commands';
import type { Stage } from '../../rules/round/stages';
import type { Cause } from '../../rules/world/state';
import type { World } from '../../rules/world/world';
import type { Plan } from '../worlds/plan';

export const MODE_NAMES = ['campaign', 'classic', 'homestead', 'duel', 'saga'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

export type Ending =
  | { status: 'won'; slain: string }
  | { status: 'lost'; fall: Cause }
  | { status: 'lost'; by: 'fleeing' | 'condemnation' | 'calendar' };

/** A way to play: how its world is made, what a round consists of, and how it ends. */
export interface Mode {
  name: ModeName;
  /** The editions of the rules that it can be played under. The first is its default. */
  editions: readonly number[];
  /** Null where there is no board to speak of. */
  board: {
    width: number;
    height: number;
    shortestSide?: number;
    longestSide: number;
    ecology: EcologyName;
  } | null;
  /** Whether the hero has a class and hit points. */
  heroic: boolean;
  /** Whether it can be played under ordeals. */
  ordeals?: true;
  commands: readonly CommandType[];
  createWorld(plan: Plan): World;
  stages: readonly Stage[];
  ending(world: World): Ending | null;
  score(world: World): number;
}

export const SHORTEST_SIDE = 10;

export const DUEL_COMMANDS = [...BASIC_ACTIONS, 'flee'] as const satisfies CommandType[];

export function heroFallen({ hero }: World): Ending | null {
  return hero?.fall ? { status: 'lost', fall: hero.fall } : null;
}
