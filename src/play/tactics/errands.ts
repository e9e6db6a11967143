// Walks of many steps. They read the view and send plain commands, and only those are recorded.
import { NOWHERE, type Cell, type Point } from '../../core/grid';
import { capitalised } from '../../core/words';
import { POINT, type Grammar } from '../../game/notation/command-text';
import { inFight } from '../../game/tactics/fights';
import {
  isHall,
  isWatched,
  landmarksOf,
  routeOnward,
  routeTo,
  stepAlong,
} from '../../game/tactics/routes';
import { costOf, type View } from '../../game/tactics/view';
import { an, the } from '../../game/tactics/wording/names';
import { heroOf, isChaser, isMonster, isUnaware } from '../../rules/tactics/model/actors';
import type { Command } from '../../rules/tactics/model/commands';
import type { Actor, CampState, State } from '../../rules/tactics/model/state';
import type { TacticsSession, Turn } from './session';

export type Errand = { type: 'explore' } | ({ type: 'goto' } & Point);

export const ERRAND_GRAMMAR: Grammar<unknown> = { explore: [], goto: POINT };

export const isErrand = (order: { type: string }): order is Errand =>
  Object.hasOwn(ERRAND_GRAMMAR, order.type);

/** Whom he had met, and where he meant to explore, as he began. */
interface Outset {
  met: ReadonlySet<number>;
  camps: readonly CampState[];
}

/** No walk on any map is longer, so one that is has lost its way. */
const MOST_STEPS = 2000;
/** A guard who passes in and out of sight could turn him to and fro for ever. */
const MOST_RETURNS = 3;
const KEEPS_OFF = 3;

/** The nearest camp as the crow flies, and the hall last. The cheapest way would change whenever a guard turned. */
function campsToExplore(known: State): CampState[] {
  const { cell } = heroOf(known);
  const farness = (camp: CampState): number =>
    isHall(known, camp) ? known.grid.size : known.grid.steps(cell, camp.sign);
  return landmarksOf(known)
    .sort((a, b) => farness(a) - farness(b))
    .slice(0, 1);
}

function routeFor(known: State, errand: Errand, camps: readonly CampState[]): Cell[] | null {
  if (errand.type === 'explore') return routeOnward(known, camps);
  const goal = known.grid.cell(errand.x, errand.y);
  if (goal === NOWHERE) return null;
  const beside = (cell: Cell): boolean => known.grid.steps(cell, goal) <= 1;
  return routeTo(known, (cell) => cell === goal) ?? routeTo(known, beside);
}

/** A beast of prey leaves him alone while he has half of his HP. */
const isDangerous = (known: State, actor: Actor): boolean =>
  isMonster(actor) ||
  (actor.species.hunts !== undefined &&
    actor.mind !== 'follows' &&
    heroOf(known).hp * 2 < heroOf(known).maxHp);

/** The one rule for stopping: why he should not take this step unasked, or null. */
function reasonToStop(
  { known }: View,
  route: Cell[],
  met: ReadonlySet<number>,
  first: boolean,
): string | null {
  const { content } = known;
  const stranger = known.actors.find((actor) => isDangerous(known, actor) && !met.has(actor.id));
  if (stranger) return `You see ${an(stranger.species.name)}.`;
  const chaser = known.actors.find(isChaser);
  if (chaser && !first) return capitalised(`${the(content, chaser.species.id)} is after you.`);
  if (inFight(known) && !first) return 'Somebody is coming for you.';
  const command = stepAlong(known, route);
  if (command && costOf(known, command)?.hp) return 'The next step would hurt you.';
  return !first && isWatched(known, route[0]!) ? 'One more step, and you would be seen.' : null;
}

/** Whoever is so near to a cell that `explore` has found what it was looking for. */
const guardOf = ({ actors, grid }: State, cell: Cell): Actor | undefined =>
  actors.find((actor) => isUnaware(actor) && grid.steps(actor.cell, cell) <= KEEPS_OFF);

/** The next step, or why there is none; null if he has arrived. */
function nextStep(
  view: View,
  errand: Errand,
  { met, camps }: Outset,
  first: boolean,
): Command | string | null {
  const route = routeFor(view.known, errand, camps);
  if (!route)
    return errand.type === 'goto' ? 'You know no way there.' : 'There is nothing left to explore.';
  const command = stepAlong(view.known, route);
  const guard = errand.type === 'explore' && guardOf(view.known, route[0]!);
  if (guard)
    return `${capitalised(the(view.known.content, guard.species.id))} is near: go on by hand, or travel elsewhere.`;
  return command && (reasonToStop(view, route, met, first) ?? command);
}

const outsetOf = ({ game, view }: TacticsSession): Outset => ({
  met: new Set(game.state.actors.filter((actor) => actor.met).map(({ id }) => id)),
  camps: campsToExplore(view.known),
});

/** Why an errand would not take its first step, as a sentence; null if it would. */
export function whyNotBegin(session: TacticsSession, errand: Errand): string | null {
  if (session.view.status !== 'playing') return session.whyNot({ type: 'wait' });
  const next = nextStep(session.view, errand, outsetOf(session), true);
  if (next === null) return 'You are as near as you can get.';
  return typeof next === 'string' ? next : session.whyNot(next);
}

/** Yields each step's turn. Returns why it stopped short, or null if it ran its course. */
export function* carryOut(session: TacticsSession, errand: Errand): Generator<Turn, string | null> {
  const outset = outsetOf(session);
  const { offers } = session.view.known;
  const trodden: Cell[] = [];
  for (let steps = 0; steps < MOST_STEPS && session.view.status === 'playing'; steps++) {
    const { view } = session;
    if (view.known.offers.length > offers.length) return null;
    const command = nextStep(view, errand, outset, steps === 0);
    if (command === null || typeof command === 'string') return command;
    const { cell } = heroOf(view.known);
    if (trodden.filter((each) => each === cell).length >= MOST_RETURNS)
      return 'You keep coming back here; choose the way yourself.';
    trodden.push(cell);
    const turn = session.send(command);
    if (turn.refused !== undefined) return turn.refused;
    yield turn;
    if (heroOf(session.view.known).hp < heroOf(view.known).hp) return 'You are hurt.';
  }
  return null;
}
