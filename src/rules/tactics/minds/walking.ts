import type { Cell } from '../../../core/grid';
import { BLOCKED, findPath } from '../../../core/paths';
import { isHeld, isHero, isMonster, isObject, traitsOf } from '../model/actors';
import { actorAt, actorFinder, groundAt, isSolid, wayTo } from '../model/board';
import type { Round } from '../model/round';
import type { Actor, State } from '../model/state';
import { enter } from '../physics/movement';

/** The extra steps that a creature will take to go round each. So chasers come by a second way. */
const DETOUR = { body: 9, fire: 12, mark: 3 };
const FURTHEST = 45;

/** The cells that this round's marked blows will hit. */
export type Marks = Set<Cell>;

export function canStandOn(state: State, actor: Actor, cell: Cell): boolean {
  const { height, onEnter } = groundAt(state, cell);
  if (height === 'flat' && !onEnter?.damage) return true;
  return !isSolid(groundAt(state, cell)) && traitsOf(state, actor).flies === true;
}

export function canStepOn(state: State, actor: Actor, cell: Cell): boolean {
  if (!canStandOn(state, actor, cell)) return false;
  const other = actorAt(state, cell);
  return !other || (traitsOf(state, other).meek === true && !traitsOf(state, actor).meek);
}

/** Whether a tree beside this cell would hurt a monster there. */
export const isPricked = ({ actors, grid }: State, cell: Cell): boolean =>
  actors.some((actor) => actor.species.aura && grid.steps(actor.cell, cell) === 1);

export const isUnsafe = (state: State, marks: Marks, cell: Cell): boolean =>
  marks.has(cell) || state.fires.has(cell);

/** A way to the nearest cell that `isGoal`, all of which lie within `near` steps of `toward`. */
export function wayFor(
  state: State,
  actor: Actor,
  marks: Marks,
  toward: Cell,
  near: number,
  isGoal: (cell: Cell) => boolean = (cell) => state.grid.steps(cell, toward) <= near,
): Cell[] {
  const occupantOf = actorFinder(state);
  const path = findPath(state.grid, {
    from: actor.cell,
    isGoal,
    budget: FURTHEST,
    atLeast: (cell) => Math.max(0, state.grid.steps(cell, toward) - near),
    cost(cell) {
      if (!canStandOn(state, actor, cell)) return BLOCKED;
      const other = occupantOf(cell);
      if (
        other &&
        (isHero(other) ||
          other.girth > 0 ||
          (isObject(other) && traitsOf(state, other).unbreakable))
      )
        return BLOCKED;
      const crowded = other && !traitsOf(state, other).meek ? DETOUR.body : 0;
      return (
        1 + crowded + (state.fires.has(cell) ? DETOUR.fire : marks.has(cell) ? DETOUR.mark : 0)
      );
    },
  });
  return path ?? [];
}

export function paceOf(state: State, actor: Actor): number {
  const { rooted, fast } = traitsOf(state, actor);
  return rooted || isHeld(state, actor) ? 0 : fast ? 2 : 1;
}

export function stepTo(round: Round, actor: Actor, cell: Cell): void {
  actor.facing = wayTo(round.state.grid, actor.cell, cell);
  enter(round, actor, cell, 'step');
}

/** Takes the step if it is safe. Returns whether it did. */
export function tryStep(round: Round, actor: Actor, marks: Marks, cell: Cell | undefined): boolean {
  const { state } = round;
  if (cell === undefined || paceOf(state, actor) === 0) return false;
  if (!canStepOn(state, actor, cell) || isUnsafe(state, marks, cell)) return false;
  stepTo(round, actor, cell);
  return true;
}

/** Steps off a mark or a flame, or out of the water. */
export function stepAside(round: Round, actor: Actor, marks: Marks): boolean {
  const { state } = round;
  const { grid } = state;
  const stranded = !canStandOn(state, actor, actor.cell);
  const pricks = (cell: Cell): boolean => isMonster(actor) && isPricked(state, cell);
  if (!stranded && !isUnsafe(state, marks, actor.cell) && !pricks(actor.cell)) return false;
  const ways = grid.neighbours(actor.cell).sort((a, b) => Number(pricks(a)) - Number(pricks(b)));
  if (ways.some((cell) => tryStep(round, actor, marks, cell))) return true;
  const wet = groundAt(state, actor.cell);
  const shoreward = (cell: Cell): boolean =>
    groundAt(state, cell) === wet &&
    !actorAt(state, cell) &&
    grid.neighbours(cell).some((next) => canStandOn(state, actor, next));
  const afloat =
    stranded && grid.neighbours(actor.cell).every((cell) => !canStandOn(state, actor, cell));
  const next = afloat ? grid.neighbours(actor.cell).find(shoreward) : undefined;
  if (next !== undefined) stepTo(round, actor, next);
  return next !== undefined;
}

/** Returns whether it is still on its way. */
export function walk(round: Round, actor: Actor, marks: Marks, to: Cell, near: number): boolean {
  const { state } = round;
  if (state.grid.steps(actor.cell, to) <= near) return false;
  const [next] = wayFor(state, actor, marks, to, near);
  tryStep(round, actor, marks, next);
  return next !== undefined;
}
