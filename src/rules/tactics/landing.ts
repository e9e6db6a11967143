// The middle of a round: what was announced lands, and then the ground works.
import { settle, strike } from './effects/settle';
import { heroOf, isChaser, isHeld, isHero, isInsurer, isMonster, lasting } from './model/actors';
import { actorFinder, isFree, wayTo, type ActorFinder } from './model/board';
import type { Round } from './model/round';
import type { Actor, Intent, State } from './model/state';
import { fireBurns, fireSpreads } from './physics/fire';
import { harm, leaveOpen } from './physics/harm';
import { enter } from './physics/movement';
import { aimAlong, cellsOf, marksOf, victimsIn } from './physics/shapes';

/** The rounds for which a meal lasts. */
const FED_FOR = { beast: 40, lord: 8 };

const ALL_ROUND = aimAlong(0);

export const MORTIFICATION = 'mortification';

const rankOf = ({ move }: Intent): number =>
  move.quick ? 0 : (move.onHit?.pull ?? move.onHit?.swap) ? 1 : 2;

/** Those who have marked a blow, in the order in which the blows land: quick ones, pulls, the rest. */
export function strikingOrder({ actors }: State): Actor[] {
  return actors
    .filter(({ intent }) => intent)
    .sort((a, b) => a.intent!.in - b.intent!.in || rankOf(a.intent!) - rankOf(b.intent!));
}

/** A quick blow follows its victim for a step, unless its owner was pushed. */
function follow(round: Round, actor: Actor, intent: Intent): Intent {
  const { state } = round;
  const victim = state.actors.find(({ id }) => id === intent.target);
  const [mark] = marksOf(state, actor);
  const hindered = (actor.pushedIn === state.round && !intent.move.dogged) || isHeld(state, actor);
  if (hindered || actor.girth > 0 || !victim || mark === undefined) return intent;
  if (state.grid.steps(mark, victim.cell) !== 1 || !isFree(state, mark)) return intent;
  enter(round, actor, mark, 'follow');
  return { ...intent, way: wayTo(state.grid, mark, victim.cell) };
}

/** An insurer whose blow has hit nothing is mortified. */
function account(round: Round, insurer: Actor, victims: readonly Actor[]): void {
  if (!victims.every(isHero)) return;
  harm(round, insurer, round.state.content.home.mortification, {
    how: 'effect',
    name: MORTIFICATION,
  });
  settle(round);
}

function land(round: Round, actor: Actor, intent: Intent): void {
  const { state } = round;
  const { move } = intent;
  const aim = move.quick ? follow(round, actor, intent) : intent;
  actor.intent = null;
  const victims = strike(round, actor, move, aim);
  const missed = victims.every(({ id }) => id !== intent.target);
  const opens = (missed && move.opensOnMiss) || move.opens;
  if (opens) leaveOpen(round, actor, opens);
  if (move === actor.species.larder?.move) actor.fedUntil = lasting(state, FED_FOR.lord);
  else if (move !== state.content.stone) actor.moves++;
  if (actor.species.hunts && victims.some(({ hp }) => hp <= 0))
    actor.fedUntil = lasting(state, FED_FOR.beast);
  if (isInsurer(actor)) return account(round, actor, victims);
  if (!missed || actor.hp <= 0 || !isMonster(actor) || !isChaser(actor)) return;
  const scene = {
    self: heroOf(state),
    target: actor,
    cell: actor.cell,
    way: aim.way,
    name: move.name,
  };
  round.triggers.push({ on: 'miss', scene });
  settle(round);
}

function blowsLand(round: Round, quick: boolean): void {
  for (const actor of strikingOrder(round.state)) {
    const { intent } = actor;
    if (intent?.in === 1 && Boolean(intent.move.quick) === quick && !round.state.fall)
      land(round, actor, intent);
  }
}

export const quickBlowsLand = (round: Round): void => blowsLand(round, true);
export const markedBlowsLand = (round: Round): void => blowsLand(round, false);

export function groundWorks(round: Round): void {
  const { state } = round;
  let occupantOf: ActorFinder | undefined;
  for (const actor of state.actors) {
    const { aura } = actor.species;
    if (!aura || actor.hp <= 0) continue;
    const cells = cellsOf(state, actor.cell, aura, ALL_ROUND);
    if (victimsIn(state, cells, aura, (occupantOf ??= actorFinder(state))).length === 0) continue;
    strike(round, actor, aura, ALL_ROUND);
    occupantOf = undefined;
  }
  fireBurns(round);
  fireSpreads(round);
  settle(round);
}
