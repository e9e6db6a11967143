// How a creature closes with its quarry, and chooses what to mark.
import type { Cell } from '../../../core/grid';
import {
  isGreat,
  isHero,
  isInsurer,
  lasting,
  isMonster,
  isObject,
  movesOf,
  newIntent,
  traitsOf,
} from '../model/actors';
import { actorAt, inLineOfSight, isFlat, isFree, wayTo, wayToward } from '../model/board';
import type { Round } from '../model/round';
import { NO_WAY, type Actor, type Aim, type Intent, type State } from '../model/state';
import type { Move } from '../model/tables';
import { aimAlong, aimAtCell, cellsOf, lane, SHAPES } from '../physics/shapes';
import {
  canStandOn,
  canStepOn,
  isPricked,
  isUnsafe,
  paceOf,
  stepAside,
  stepTo,
  tryStep,
  wayFor,
  type Marks,
} from './walking';

/** Beyond this many steps, those who fight hand to hand run. */
const RUNS_BEYOND = 3;
/** One who would have to go this many steps out of his way throws a stone, so that no doorway wins a fight. */
const LONG_WAY = 7;
const STONE_EVERY = 3;
/** A shooter likes to stand this far off. */
const STAND_OFF = 3;
/** What tells for or against a plan. */
const WORTH = { step: -1, distance: 3, friendHit: -14, later: -10, escapeCut: 6, thorn: -7 };

interface Plan {
  path: Cell[];
  intent: Intent;
  worth: number;
}

/** How a move made from a cell would hit another, or null. */
function aimFrom(state: State, actor: Actor, from: Cell, move: Move, at: Cell): Aim | null {
  const { grid } = state;
  const { aimed, stops, broad } = SHAPES[move.shape];
  if (aimed === 'round' || broad) {
    const aim = aimAlong(wayToward(grid, from, at));
    const hits = grid.range(from, at) <= move.reach && cellsOf(state, from, move, aim).includes(at);
    return hits || move.regardless ? aim : null;
  }
  const distance = grid.steps(from, at);
  if (distance > move.reach) return null;
  if (aimed === 'cell') {
    const room = move.shape === 'spot' || move.after?.leap || distance > 1;
    return room && (actor.girth > 0 || inLineOfSight(state, from, at))
      ? aimAtCell(state, from, at)
      : null;
  }
  const way = wayTo(grid, from, at);
  if (way === NO_WAY) return null;
  const cells = lane(state, from, way, distance);
  if (cells.length < distance || !inLineOfSight(state, from, at)) return null;
  const hindered = (cell: Cell): boolean =>
    (move.shape === 'charge' && !isFlat(state, cell)) ||
    (stops === true && (actorAt(state, cell) ?? actor) !== actor);
  return cells.slice(0, -1).some(hindered) ? null : aimAlong(way);
}

/** The ways that it could go this round, standing still included. */
function pathsOf(state: State, actor: Actor, marks: Marks): Cell[][] {
  const paths: Cell[][] = [[]];
  const speed = paceOf(state, actor);
  for (const path of paths) {
    if (path.length === speed) break;
    for (const next of state.grid.neighbours(path.at(-1) ?? actor.cell))
      if (canStepOn(state, actor, next)) paths.push([...path, next]);
  }
  return paths.filter((path) => {
    const end = path.at(-1) ?? actor.cell;
    return speed === 0 || (canStandOn(state, actor, end) && !isUnsafe(state, marks, end));
  });
}

/** It counts itself, where a blow thrown from there would fall on its own head. */
function friendsIn(
  state: State,
  actor: Actor,
  cells: readonly Cell[],
  quarry: Actor,
  from: Cell | null,
): number {
  const others = state.actors.filter(
    (other) =>
      other !== actor && other !== quarry && isMonster(other) && cells.includes(other.cell),
  );
  return others.length + Number(from !== null && cells.includes(from));
}

/** Lords, and those who fight hand to hand, come where they can be hit back, or nobody could ever catch them. */
const spacing = (actor: Actor, { reach }: Move, steps: number): number =>
  reach < STAND_OFF || isGreat(actor) ? -steps : Math.min(steps, STAND_OFF);

/** If a friend has marked the hero already, it may aim at his way out instead. */
const leads = ({ species }: Actor, move: Move): boolean =>
  move.leads ?? (species.role === 'common' && !move.quick);

function bestPlan(
  state: State,
  actor: Actor,
  quarry: Actor,
  moves: readonly Move[],
  marks: Marks,
): Plan | undefined {
  const { grid } = state;
  const cornered = isHero(quarry) && marks.has(quarry.cell);
  const escapes = cornered
    ? grid.neighbours(quarry.cell).filter((cell) => isFree(state, cell) && !marks.has(cell))
    : [];
  const body = grid.square(quarry.cell, quarry.girth);
  let best: Plan | undefined;
  for (const path of pathsOf(state, actor, marks)) {
    const from = path.at(-1) ?? actor.cell;
    moves.forEach((move, later) => {
      for (const at of leads(actor, move) ? [...escapes, ...body] : body) {
        const aim = at === from ? null : aimFrom(state, actor, from, move, at);
        if (!aim) continue;
        const cells = cellsOf(state, from, move, aim);
        const worth =
          WORTH.step * path.length +
          WORTH.later * later +
          WORTH.thorn * Number(isPricked(state, from)) +
          WORTH.distance * spacing(actor, move, grid.steps(from, quarry.cell)) +
          WORTH.friendHit * friendsIn(state, actor, cells, quarry, move.after?.leap ? null : from) +
          WORTH.escapeCut * escapes.filter((cell) => cells.includes(cell)).length;
        if (best && best.worth >= worth) continue;
        best = { path, worth, intent: newIntent(aim, move, move.slow ? 2 : 1, quarry.id) };
      }
    });
  }
  return best;
}

function commit(round: Round, actor: Actor, { path, intent }: Plan, marks: Marks): void {
  for (const cell of path) stepTo(round, actor, cell);
  actor.intent = intent;
  if (intent.move.quick) return;
  for (const cell of cellsOf(round.state, actor.cell, intent.move, intent)) marks.add(cell);
}

/** The move whose turn it is, and then any other that it could make hand to hand, or has spare. */
export function movesInTurn(actor: Actor): Move[] {
  const moves = movesOf(actor);
  const next = actor.moves % Math.max(1, moves.length);
  if (moves[next]?.regardless) return [moves[next]];
  return [...moves.slice(next), ...moves.slice(0, next)].filter(
    ({ reach, spare }, later) => later === 0 || reach === 1 || spare,
  );
}

/** Returns whether there was any way to go about it. */
export function attack(
  round: Round,
  actor: Actor,
  quarry: Actor,
  moves: readonly Move[],
  marks: Marks,
): boolean {
  const { state } = round;
  const plan = bestPlan(state, actor, quarry, moves, marks);
  if (plan) return (commit(round, actor, plan, marks), true);
  if (paceOf(state, actor) === 0) return false;
  const reach = Math.max(2, ...moves.map((move) => move.reach));
  const body = state.grid.square(quarry.cell, quarry.girth);
  const path = wayFor(
    state,
    actor,
    marks,
    quarry.cell,
    reach + 2 * quarry.girth,
    (cell) =>
      cell !== actor.cell &&
      !body.includes(cell) &&
      moves.some((move) => body.some((at) => aimFrom(state, actor, cell, move, at))),
  );
  const [next, after] = path;
  const obstacle = next === undefined ? undefined : actorAt(state, next);
  const keptOff =
    next === undefined ||
    obstacle ||
    path.length > state.grid.steps(actor.cell, quarry.cell) + LONG_WAY;
  const stone =
    keptOff &&
    (reach < STAND_OFF || next === undefined) &&
    isHero(quarry) &&
    isMonster(actor) &&
    !isGreat(actor) &&
    state.round >= actor.fedUntil &&
    !isPricked(state, actor.cell) &&
    bestPlan(state, actor, quarry, [state.content.stone], marks);
  if (stone) actor.fedUntil = lasting(state, STONE_EVERY);
  if (stone) return (commit(round, actor, stone, marks), true);
  const chop =
    obstacle &&
    isObject(obstacle) &&
    !traitsOf(state, obstacle).unbreakable &&
    bestPlan(state, actor, obstacle, moves, marks);
  if (chop) return (commit(round, actor, chop, marks), true);
  const runs =
    traitsOf(state, actor).fast ||
    (isMonster(actor) && !isInsurer(actor) && path.length >= RUNS_BEYOND);
  const braves =
    next !== undefined &&
    isMonster(actor) &&
    state.fires.has(next) &&
    !marks.has(next) &&
    canStepOn(state, actor, next);
  if (braves) stepTo(round, actor, next);
  else if (!tryStep(round, actor, marks, next)) stepAside(round, actor, marks);
  else if (runs) tryStep(round, actor, marks, after);
  return path.length > 0;
}
