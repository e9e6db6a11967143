// What beasts go out of their way for. Each returns whether it took the beast's turn.
import { least } from '../../../core/arithmetic';
import { mushroomWorks } from '../effects/mushrooms';
import { heroOf, lasting, newIntent } from '../model/actors';
import { actorAt, groundAt, isFlat, sees, wayTo } from '../model/board';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import type { Actor } from '../model/state';
import type { Move } from '../model/tables';
import { changeGround } from '../physics/movement';
import { aimAlong } from '../physics/shapes';
import { tryStep, walk, type Marks } from './walking';

/** How far a grazer goes for a mushroom, and how far from it the hero must be. */
const NOSE = 3;
const SAFE_FROM_A_NIBBLE = 2;
/** How far a thief or a marcher goes, and the rounds for which a march's meal lasts. */
const RANGES = 6;
const FED_FOR = 6;

/** A grazer tries each unknown mushroom once, and leaves the rest of it. */
export function nibble(round: Round, actor: Actor, marks: Marks): boolean {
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

/** It does so only before the hero's eyes, so that he can give chase. */
export function steal(round: Round, fox: Actor, marks: Marks): boolean {
  const { state } = round;
  const { grid, content } = state;
  const loose = state.finds.filter(({ cell }) => grid.steps(cell, fox.post) > 1);
  const held = loose.find(({ cell }) => cell === fox.cell);
  if (held) {
    const going = walk(round, fox, marks, fox.post, 1);
    state.finds = state.finds.map((find) =>
      find === held ? { ...find, cell: fox.cell, seen: false } : find,
    );
    return going;
  }
  const wanted = loose.find(
    ({ cell }) =>
      grid.steps(cell, fox.cell) <= RANGES &&
      sees(state, heroOf(state).cell, cell, content.range.sight),
  );
  if (!wanted || !walk(round, fox, marks, wanted.cell, 0)) return false;
  if (fox.cell === wanted.cell) tell(round, fox, { type: 'stole', find: wanted });
  return true;
}

/** It goes straight for its food, and marks whoever is in the way. */
export function march(
  round: Round,
  actor: Actor,
  marks: Marks,
  eats: readonly string[],
  move: Move,
): boolean {
  const { state } = round;
  const { grid, content } = state;
  if (
    state.round < actor.fedUntil ||
    !sees(state, heroOf(state).cell, actor.cell, content.range.sight)
  )
    return false;
  const food = least(
    grid.disc(actor.cell, RANGES).filter((cell) => eats.includes(groundAt(state, cell).id)),
    (cell) => grid.steps(cell, actor.cell),
  );
  if (food === undefined) return false;
  if (grid.steps(food, actor.cell) <= 1) {
    changeGround(round, food, content.wreckage);
    actor.fedUntil = lasting(state, FED_FOR);
    actor.post = actor.cell;
    return true;
  }
  const next = grid
    .neighbours(actor.cell)
    .find((cell) => isFlat(state, cell) && grid.steps(cell, food) < grid.steps(actor.cell, food));
  const other = next === undefined ? undefined : actorAt(state, next);
  if (!other) return tryStep(round, actor, marks, next);
  actor.intent = newIntent(aimAlong(wayTo(grid, actor.cell, next!)), move, 1, other.id);
  return true;
}
