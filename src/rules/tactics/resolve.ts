// One round of rules 3. The game commits its result; previews and bots throw it away.
import { settle } from './effects/settle';
import { perform, refusalOf } from './hero/commands';
import { pickUp } from './hero/finds';
import { groundWorks, markedBlowsLand, quickBlowsLand } from './landing';
import { othersThink } from './minds/thinking';
import { isFighting } from './model/actors';
import type { Command, Refusal } from './model/commands';
import type { GameEvent } from './model/events';
import { roundOn, type Round } from './model/round';
import { copyOf, type State } from './model/state';

import { renewStrides } from './year/strides';

export interface Resolved {
  refusal?: never;
  state: State;
  events: GameEvent[];
  /** Whether the action took no turn. */
  free: boolean;
}

export type Outcome = Resolved | { refusal: Refusal; state?: never; events?: never; free?: never };

/** How far to play: the hero's own action, all that was announced, or the whole round. */
export type Extent = 'action' | 'blows' | 'round';

function heroActs(round: Round, command: Command): void {
  perform(round, command);
  settle(round);
  pickUp(round);
}

/** Between fights, he gets back enough MP for one push, and never enough to heal. */
function catchBreath(state: State): void {
  if (state.year && state.hero.mp < state.hero.class.heavy.mp && !isFighting(state))
    state.hero.mp++;
}

function nextRoundBegins(round: Round): void {
  pickUp(round);
  round.state.round++;
  if (!round.state.fall) othersThink(round);
  renewStrides(round.state);
  catchBreath(round.state);
}

const STAGES: Record<Extent, readonly ((round: Round) => void)[]> = {
  action: [],
  blows: [quickBlowsLand, markedBlowsLand, groundWorks],
  round: [quickBlowsLand, markedBlowsLand, groundWorks, nextRoundBegins],
};

/** It has no dice, and leaves `state` as it was. */
export function resolve(state: State, command: Command, extent: Extent = 'round'): Outcome {
  const refusal = refusalOf(state, command);
  if (refusal) return { refusal };
  const round = roundOn(copyOf(state));
  heroActs(round, command);
  const { free } = round;
  if (!free) for (const stage of STAGES[extent]) stage(round);
  return { state: round.state, events: round.events, free };
}
