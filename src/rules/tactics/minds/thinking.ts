// The last stage of a round: everybody else steps, and marks his next blow.
import {
  heroOf,
  isChaser,
  isHero,
  isLifeform,
  isObject,
  isOpen,
  movesOf,
  newIntent,
  removeActor,
} from '../model/actors';
import { settle } from '../effects/settle';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import type { Actor, State } from '../model/state';
import { arrivalsCome } from '../physics/arrivals';
import { marksOf } from '../physics/shapes';
import { attack, movesInTurn } from './aiming';
import { campsFall, lordsChangePhase } from './camps';
import { IDLING } from './idling';
import { mealOf, quarryOf } from './quarry';
import { loseHero, noticeHero } from './senses';
import { stepAside, type Marks } from './walking';

/** Those further from the hero than this are left as they are, unless they are on their way somewhere. */
const STIR_WITHIN = 14;

export const isNearHero = (state: State, { cell }: Actor): boolean =>
  state.grid.range(cell, heroOf(state).cell) <= STIR_WITHIN;

/** Big blows are marked first; chasers then keep out of them, shooters cover what is left, and a healer finds his friends where they have stopped. */
function turnOf(actor: Actor): number {
  if (actor.species.traits?.aids) return 3;
  const moves = movesOf(actor);
  return moves.some(({ leads }) => leads) ? 2 : moves.every(({ quick }) => quick) ? 1 : 0;
}

/** The meek freeze where a blow is marked, and so does a lord's meal. */
export const freezes = ({ actors }: State, { id, species }: Actor): boolean =>
  species.traits?.meek ??
  actors.some((lord) => lord.intent?.target === id && lord.species.larder?.of === species.id);

function think(round: Round, actor: Actor, marks: Marks): void {
  const { state } = round;
  if (marks.has(actor.cell) && freezes(state, actor)) return;
  const meal = actor.mind === 'chases' && mealOf(state, actor);
  if (meal && attack(round, actor, meal, [actor.species.larder!.move], marks)) return;
  const moves = movesInTurn(actor);
  const quarry = moves.length > 0 && quarryOf(state, actor);
  if (quarry) attack(round, actor, quarry, moves, marks);
  else if (actor.mind === 'sleeps' || !stepAside(round, actor, marks))
    IDLING[actor.mind](round, actor, marks);
}

function thinkInPlace(round: Round, actor: Actor, marks: Marks): void {
  const { heldUntil } = actor;
  actor.heldUntil = round.state.round + 1;
  think(round, actor, marks);
  actor.heldUntil = heldUntil;
}

/** At the start of a game, those who can strike from where they stand mark their blows. */
export function markInPlace(round: Round): void {
  const marks: Marks = new Set();
  for (const actor of round.state.actors.filter(isChaser).sort((a, b) => turnOf(a) - turnOf(b)))
    if (!actor.intent) thinkInPlace(round, actor, marks);
}

export function othersThink(round: Round): void {
  const { state } = round;
  for (const actor of state.actors) {
    const { intent } = actor;
    if (intent)
      actor.intent = newIntent(intent, intent.move, Math.max(1, intent.in - 1), intent.target);
    else if (isObject(actor) && actor.species.moves.length > 0) {
      tell(round, actor, { type: 'fizzled' });
      removeActor(state, actor);
    }
  }
  lordsChangePhase(round);
  const newcomers = arrivalsCome(round);
  settle(round);
  const startled = noticeHero(round);
  loseHero(round);
  campsFall(round);
  // They mind each other's blows, but none of them understands a fuse.
  const marks: Marks = new Set();
  for (const actor of state.actors)
    if (actor.intent && !isObject(actor)) for (const cell of marksOf(state, actor)) marks.add(cell);
  const stirs = (actor: Actor): boolean =>
    isChaser(actor) ||
    actor.mind === 'seeks' ||
    actor.mind === 'follows' ||
    isNearHero(state, actor);
  const ready = state.actors.filter(
    (actor) =>
      stirs(actor) &&
      !isHero(actor) &&
      !isObject(actor) &&
      !isLifeform(actor) &&
      !startled.includes(actor),
  );
  for (const actor of ready.sort((a, b) => turnOf(a) - turnOf(b))) {
    if (actor.hp <= 0 || actor.intent || isOpen(state, actor)) continue;
    // A newcomer stays where he was announced, so that he can be lain in wait for.
    if (newcomers.includes(actor)) thinkInPlace(round, actor, marks);
    else think(round, actor, marks);
  }
  settle(round);
}
