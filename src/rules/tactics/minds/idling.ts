// What a creature does when it has nobody to attack.
import type { Cell } from '../../../core/grid';
import { mushroomWorks } from '../effects/mushrooms';
import { heroOf } from '../model/actors';
import { sees } from '../model/board';
import type { Round } from '../model/round';
import type { Actor, Mind, State } from '../model/state';
import { tryStep, wayFor, type Marks } from './walking';

export const TURNS_EVERY = 5;
const AMBLES_EVERY = 3;
/** How far a grazer goes for a mushroom, and how far from it the hero must be. */
const NOSE = 3;
const SAFE_FROM_A_NIBBLE = 2;

/** Returns whether it is still on its way. */
function walk(round: Round, actor: Actor, marks: Marks, to: Cell, near: number): boolean {
  const { state } = round;
  if (state.grid.steps(actor.cell, to) <= near) return false;
  const [next] = wayFor(state, actor, marks, to, near);
  tryStep(round, actor, marks, next);
  return next !== undefined;
}

/** A grazer tries each unknown mushroom once, and leaves the rest of it. */
function nibble(round: Round, actor: Actor, marks: Marks): boolean {
  const { state } = round;
  const hero = heroOf(state);
  const find = state.finds.find(
    ({ cell, colour }) =>
      colour !== undefined &&
      !state.tried.includes(colour) &&
      state.grid.steps(cell, actor.cell) <= NOSE &&
      state.grid.steps(cell, hero.cell) >= SAFE_FROM_A_NIBBLE &&
      sees(state, hero.cell, cell, state.content.range.sight),
  );
  if (!find || state.round < actor.fedUntil) return false;
  if (find.cell !== actor.cell) return walk(round, actor, marks, find.cell, 0);
  actor.fedUntil = Number.MAX_SAFE_INTEGER;
  mushroomWorks(round, actor, find.colour!, find.cell);
  return true;
}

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
    if (!actor.species.hunts && nibble(round, actor, marks)) return;
    if (walk(round, actor, marks, actor.post, NOSE)) return;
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
