// What a creature does when it has nobody to attack.
import { heroOf } from '../model/actors';
import type { Round } from '../model/round';
import type { Actor, Mind, State } from '../model/state';
import { march, nibble, steal } from './foraging';
import { tryStep, walk, type Marks } from './walking';

export const TURNS_EVERY = 5;
const AMBLES_EVERY = 3;
/** How far a beast strays from where it belongs. */
const STRAYS = 3;

/** The hero's actions before a guard turns. */
export const turnsIn = ({ round }: State, { id }: Actor): number =>
  TURNS_EVERY - ((round + id) % TURNS_EVERY);

export const IDLING: Record<Mind, (round: Round, actor: Actor, marks: Marks) => void> = {
  sleeps() {},
  guards({ state }, actor) {
    if (turnsIn(state, actor) === TURNS_EVERY) actor.facing = (actor.facing + 1) % 4;
  },
  patrols(round, actor, marks) {
    if (!walk(round, actor, marks, actor.goal, 1))
      [actor.goal, actor.post] = [actor.post, actor.goal];
  },
  seeks(round, actor, marks) {
    if (walk(round, actor, marks, actor.goal, 1)) return;
    if (actor.goal === actor.post) actor.mind = 'guards';
    actor.goal = actor.post;
  },
  chases(round, actor, marks) {
    walk(round, actor, marks, round.state.trail.cell, 1);
  },
  follows(round, actor, marks) {
    const { cell } = heroOf(round.state);
    if (walk(round, actor, marks, cell, 2)) walk(round, actor, marks, cell, 3);
  },
  wanders(round, actor, marks) {
    const { state } = round;
    const { eats, moves, traits } = actor.species;
    if (traits?.thief && steal(round, actor, marks)) return;
    if (eats && moves[0] && !traits?.skittish && march(round, actor, marks, eats, moves[0])) return;
    if (traits?.meek && nibble(round, actor, marks)) return;
    if (walk(round, actor, marks, actor.post, STRAYS)) return;
    const beat = state.round + actor.id;
    if (beat % AMBLES_EVERY === 0)
      tryStep(
        round,
        actor,
        marks,
        state.grid.neighbour(actor.cell, ((beat * beat + (beat >> 3)) % 7) % 4),
      );
  },
};
