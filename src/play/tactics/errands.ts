// Walks of many steps. They read the view and send plain commands, and only those are recorded.
import type { Cell } from '../../core/grid';
import { capitalised } from '../../core/words';
import { POINT, type Grammar } from '../../game/notation/command-text';
import { inFight } from '../../game/tactics/fights';
import { stepAlong } from '../../game/tactics/routes';
import { costOf } from '../../game/tactics/view';
import { describeOffset, WAY_WORDS } from '../../game/tactics/wording/actors';
import { an, the } from '../../game/tactics/wording/names';
import { watches } from '../../rules/tactics/minds/senses';
import { heroOf, isChaser, isMonster, isUnaware } from '../../rules/tactics/model/actors';
import { actorAt, groundAt, stepsFrom, walkable } from '../../rules/tactics/model/board';
import type { Command } from '../../rules/tactics/model/commands';
import { NO_CAMP, type Actor, type State } from '../../rules/tactics/model/state';
import { Course, type Errand } from './course';
import type { TacticsSession, Turn } from './session';

export type { Errand };

export const ERRAND_GRAMMAR: Grammar<unknown> = { explore: [], goto: POINT };

export const isErrand = (order: { type: string }): order is Errand =>
  Object.hasOwn(ERRAND_GRAMMAR, order.type);

/** Whom he had met as he began, and the way that he has chosen since. */
interface Outset {
  met: readonly Actor[];
  course: Course;
}

/** No walk on any map is longer, so one that is has lost its way. */
const MOST_STEPS = 2000;
const KEEPS_OFF = 3;
/** Hunters count his steps, so he is asked again when a way turns out this much longer than it looked. */
const OVERRUN = 12;

/** A beast of prey leaves him alone while he has half of his HP. */
const isDangerous = (known: State, actor: Actor): boolean =>
  isMonster(actor) ||
  (actor.species.hunts !== undefined &&
    actor.mind !== 'follows' &&
    heroOf(known).hp * 2 < heroOf(known).maxHp);

/** One more of a camp that he has met is no news. */
const isStranger = ({ id, camp }: Actor, met: readonly Actor[]): boolean =>
  !met.some((other) => other.id === id || (camp !== NO_CAMP && other.camp === camp));

/** The one rule for stopping: why he should not take this step unasked, or null. */
function reasonToStop(
  known: State,
  next: Cell,
  met: readonly Actor[],
  first: boolean,
): string | null {
  const name = ({ species }: Actor): string => the(known.content, species.id);
  const chaser = known.actors.find(isChaser);
  if (chaser && !first) return capitalised(`${name(chaser)} is after you.`);
  const stranger = known.actors.find(
    (actor) => isDangerous(known, actor) && isStranger(actor, met),
  );
  if (stranger) return `You see ${an(stranger.species.name)}.`;
  if (inFight(known) && !first) return 'Somebody is coming for you.';
  const wound = costOf(known, stepAlong(known, [next])!)?.events.find(
    (event) => event.type === 'harmed' && event.amount > 0,
  );
  if (wound?.type === 'harmed') return `The ${wound.cause.name} would hurt you at the next step.`;
  if (first) return null;
  const other = actorAt(known, next);
  if (other && isMonster(other)) return capitalised(`${name(other)} is in the way.`);
  const watcher = known.actors.find((actor) => watches(known, actor, next));
  return watcher ? `One more step, and ${name(watcher)} would see you.` : null;
}

/** Whoever a step would bring so near that `explore` has found what it was looking for. One behind a wall is not near. */
function guardOf(known: State, next: Cell): Actor | undefined {
  const { actors, grid } = known;
  const near = stepsFrom(known, next, KEEPS_OFF, walkable);
  return actors.find(
    (actor) =>
      isUnaware(actor) &&
      near.has(actor.cell) &&
      grid.steps(actor.cell, next) < grid.steps(actor.cell, heroOf(known).cell),
  );
}

function describeObstacle(known: State, cell: Cell): string {
  const thing =
    actorAt(known, cell)?.species.id ?? known.sighted.find((each) => each.cell === cell)?.species;
  const name = thing ? the(known.content, thing) : `the ${groundAt(known, cell).name}`;
  const where = describeOffset(known.grid, heroOf(known).cell, cell, WAY_WORDS);
  return capitalised(`${name} bars the way, ${where}.`);
}

/** The next step, or why there is none; null if he has arrived. */
function nextStep(
  known: State,
  errand: Errand,
  { met, course }: Outset,
  first: boolean,
): Command | string | null {
  const explores = errand.type === 'explore';
  const route = course.ahead(known);
  if (!route) {
    const obstacle = course.obstacle(known);
    if (obstacle !== undefined) return describeObstacle(known, obstacle);
    return explores ? 'There is nothing left to explore.' : 'You know no way there.';
  }
  const [next] = route;
  if (next === undefined) return explores ? 'You have reached the camp.' : null;
  const guard = explores && guardOf(known, next);
  if (guard)
    return `${capitalised(the(known.content, guard.species.id))} is near: go on by hand, or travel elsewhere.`;
  return reasonToStop(known, next, met, first) ?? stepAlong(known, route);
}

const outsetOf = ({ game }: TacticsSession, course: Course): Outset => ({
  met: game.state.actors.filter((actor) => actor.met),
  course,
});

/** Why an errand would not take its first step, as a sentence; null if it would. */
export function whyNotBegin(session: TacticsSession, errand: Errand): string | null {
  if (session.view.status !== 'playing') return session.whyNot({ type: 'wait' });
  const next = nextStep(
    session.view.known,
    errand,
    outsetOf(session, new Course(session.view.known, errand)),
    true,
  );
  if (next === null) return 'You are as near as you can get.';
  return typeof next === 'string' ? next : session.whyNot(next);
}

/** Yields each step's turn. Returns why it stopped short, or null if it ran its course. */
export function* carryOut(
  session: TacticsSession,
  errand: Errand,
  course: Course = new Course(session.view.known, errand),
): Generator<Turn, string | null> {
  const outset = outsetOf(session, course);
  const { offers } = session.view.known;
  let expected = 0;
  for (let steps = 0; steps < MOST_STEPS && session.view.status === 'playing'; steps++) {
    const { view } = session;
    if (view.known.offers.length > offers.length) return null;
    const command = nextStep(view.known, errand, outset, steps === 0);
    if (command === null || typeof command === 'string') return command;
    if (steps === 0) expected = course.stepsLeft;
    if (errand.type === 'goto' && steps + course.stepsLeft > expected + OVERRUN)
      return `The way is longer than it looked: ${course.stepsLeft} more steps, at least.`;
    const turn = session.send(command);
    if (turn.refused !== undefined) return turn.refused;
    yield turn;
    if (heroOf(session.view.known).hp < heroOf(view.known).hp) return 'You are hurt.';
  }
  return null;
}

/** A player's errands. One that he repeats straight after a stop goes on by the same way. */
export class Walker {
  private last: { errand: string; course: Course; commands: number } | undefined;

  constructor(private readonly session: TacticsSession) {}

  *carryOut(errand: Errand): Generator<Turn, string | null> {
    const { session, last } = this;
    const text = JSON.stringify(errand);
    const goesOn =
      last?.errand === text && last.commands === session.commands.length && last.course.isUnderWay;
    const course = goesOn ? last.course : new Course(session.view.known, errand);
    const reason = yield* carryOut(session, errand, course);
    this.last = { errand: text, course, commands: session.commands.length };
    return reason;
  }
}
