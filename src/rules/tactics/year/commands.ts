// The commands of the year. None takes a turn.
import { heroOf, isChaser } from '../model/actors';
import type { Refusal } from '../model/commands';
import { tell } from '../model/events';
import { LAIR, type State } from '../model/state';
import { hasAllKeys } from '../model/year';
import type { Rule } from '../hero/rule';
import { EARSHOT } from '../knowledge';
import { barePlots, sow } from './crops';
import { comeHome, setOut } from './journeys';
import { policiesOnOffer, sign } from './siege';

/** He can slip away when he hears no chaser. */
function refuseLeaving(state: State): Refusal | null {
  const { year, actors, arrivals, grid } = state;
  if (!year) return { why: 'no-year' };
  if (year.stage === 'siege') return { why: 'besieged' };
  if (year.stage === 'dragon' || year.deadline !== null) return { why: 'no-way-back' };
  const near = ({ cell }: { cell: number }): boolean =>
    grid.steps(cell, heroOf(state).cell) <= EARSHOT.chaser;
  const chased = actors.some((actor) => isChaser(actor) && near(actor)) || arrivals.some(near);
  return chased ? { why: 'chased' } : null;
}

export const YEAR_RULES: { [T in 'go' | 'home' | 'sow' | 'sign']: Rule<T> } = {
  go: {
    refuse(state, { place }) {
      const refusal = refuseLeaving(state);
      if (refusal || place === LAIR)
        return refusal ?? (hasAllKeys(state) ? null : { why: 'needs-keys' });
      return state.year!.stage === 'home' ? null : { why: 'not-at-home' };
    },
    perform(round, { place }) {
      setOut(round, place);
      round.free = true;
    },
  },
  home: {
    refuse: (state) =>
      refuseLeaving(state) ?? (state.year!.stage === 'home' ? { why: 'at-home' } : null),
    perform(round) {
      tell(round, heroOf(round.state), { type: 'came-home' });
      comeHome(round);
      round.free = true;
    },
  },
  sow: {
    refuse(state) {
      if (state.year?.stage !== 'home') return refuseLeaving(state) ?? { why: 'not-at-home' };
      const [plot] = barePlots(state);
      if (plot === undefined) return { why: 'all-sown' };
      return plot === heroOf(state).cell ? { why: 'no-room' } : null;
    },
    perform(round, { crop }) {
      sow(round, crop, barePlots(round.state)[0]!);
      round.free = true;
    },
  },
  sign: {
    refuse(state, { n }) {
      const policies = policiesOnOffer(state);
      if (policies.length === 0) return { why: 'no-policy' };
      return policies[n - 1] ? null : { why: 'not-offered' };
    },
    perform(round, { n }) {
      sign(round, policiesOnOffer(round.state)[n - 1]!);
      round.free = true;
    },
  },
};
