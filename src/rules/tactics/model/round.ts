import type { Cell } from '../../../core/grid';
import type { GameEvent } from './events';
import type { Actor, Cause, State, Way } from './state';
import type { Deed, Effect } from './tables';

/** The circumstances of a deed: `self` does it, to `target` or at `cell`, going `way`. */
export interface Scene {
  self: Actor;
  target?: Actor;
  cell: Cell;
  way: Way;
  /** The move, relic or mushroom, as the log names it. */
  name: string;
  move?: string;
  /** Whether a kill was by the hero's own weapon. */
  direct?: boolean;
  /** Whether the target was taken by surprise. */
  unaware?: boolean;
  /** Whether a kill was by fire, which may have gone out since. */
  burned?: boolean;
}

/** A round while it is played, on a copy of the state. */
export interface Round {
  readonly state: State;
  readonly events: GameEvent[];
  /** Those at 0 HP. They stay until the blow is over, so that a body still flies. */
  readonly dying: { actor: Actor; cause: Cause; unaware: boolean }[];
  /** What relics and species have yet to hear of. */
  readonly triggers: { on: Effect['on']; scene: Scene }[];
  /** What the ground has yet to do to those who arrived on it. */
  readonly sprung: { deed: Deed; scene: Scene }[];
  /** Whoever a monster's blow has hit, once for each. */
  readonly battered: Actor[];
  /** Whether the hero's action takes no turn. */
  free: boolean;
}

export function roundOn(state: State): Round {
  return { state, events: [], dying: [], triggers: [], sprung: [], battered: [], free: false };
}
