// `careful` with one thing forbidden, or with one habit that players have hoped would always work.
import { careful } from '../../src/bots/tactics/careful';
import { allowed, blowsAtFoes, routeToFoes, WAIT, type Bot } from '../../src/bots/tactics/common';
import { GO_HOME } from '../../src/bots/tactics/year';
import { DIRECTIONS } from '../../src/core/grid';
import { inFight } from '../../src/game/tactics/fights';
import { isWatched, routeTo, stepAlong } from '../../src/game/tactics/routes';
import { costOf } from '../../src/game/tactics/view';
import {
  HERO_ID,
  heroOf,
  isChaser,
  isGreat,
  isMonster,
  isUnaware,
} from '../../src/rules/tactics/model/actors';
import { groundAt, isFlat } from '../../src/rules/tactics/model/board';
import type { Command } from '../../src/rules/tactics/model/commands';
import { SEASONS } from '../../src/rules/tactics/model/seasons';
import type { State } from '../../src/rules/tactics/model/state';
import type { Resolved } from '../../src/rules/tactics/resolve';

/** How far he backs off to a place that he likes. */
const RETREATS = 6;
const PARTIES_FARMED = 2;
const THIEVES_WITHIN = 12;
/** He gives up stealth when the hunters are this near. */
const HASTE = 15;

const hasTime = (known: State): boolean =>
  !inFight(known) && known.fires.size === 0 && (known.hunt?.due ?? 0) - known.round > HASTE;

const first =
  (habit: (known: State) => Command | null): Bot =>
  (view) =>
    (view.known.offers.length > 0 ? null : allowed(view.known, habit(view.known))) ?? careful(view);

const usesGround = ({ events }: Resolved): boolean =>
  events.some(
    (event) =>
      event.type === 'harmed' &&
      event.who !== HERO_ID &&
      event.cause.how !== 'weapon' &&
      (event.cause.how !== 'blow' || event.cause.by === 'lit-keg' || event.cause.by === 'pillar'),
  );

/** While chasers are on their way, he goes to wait for them at a place of some kind. */
function lyingInWait(likes: (known: State, cell: number) => boolean): Bot {
  return first((known) => {
    const { cell } = heroOf(known);
    const near = known.actors.some(
      (actor) => isChaser(actor) && known.grid.steps(actor.cell, cell) <= 2,
    );
    const coming = known.actors.some(
      (actor) => isChaser(actor) && actor.species.moves.some(({ quick }) => quick),
    );
    if (near || !coming || known.year?.stage !== 'away') return null;
    const route = routeTo(known, (place) => likes(known, place), RETREATS);
    const command = route && (stepAlong(known, route) ?? WAIT);
    return command && costOf(known, command)?.hp === 0 ? command : null;
  });
}

export const HANDICAPS: Record<string, Bot> = {
  'no-ground': (view) => careful(view, { allows: (outcome) => !usesGround(outcome) }),
  'no-relics': (view) => allowed(view.known, { type: 'pass' }) ?? careful(view),
  rusher: (view) => careful(view, { hurriesAfter: 0 }),
};

export const HABITS: Record<string, Bot> = {
  doorway: lyingInWait(
    (known, cell) => known.grid.neighbours(cell).filter((next) => isFlat(known, next)).length <= 2,
  ),
  'pit-keeper': lyingInWait((known, cell) =>
    known.grid.square(cell, 1).some((near) => groundAt(known, near).height === 'sunken'),
  ),
  arsonist: first((known) => {
    const { cell } = heroOf(known);
    const tinder =
      known.grid.square(cell, 1).filter((near) => groundAt(known, near).burns).length >= 3;
    return tinder && known.actors.some(isMonster) && !groundAt(known, cell).burns
      ? { type: 'burn' }
      : null;
  }),
  // Takes any step that costs nothing, and waits for the crowd to hurt itself.
  dodger: first((known) => {
    if (known.year?.stage === 'siege' || !costOf(known, WAIT)?.hp) return null;
    const steps = DIRECTIONS.map((direction): Command => ({ type: 'move', direction }));
    return steps.find((command) => costOf(known, command)?.hp === 0) ?? null;
  }),
  // Stabs whoever he can come at unseen, and waits for the guards to turn.
  creeper: first((known) => {
    const prey = known.actors.filter((actor) => isUnaware(actor) && !isGreat(actor));
    if (!hasTime(known) || prey.length === 0) return null;
    const [blow] = blowsAtFoes(known, 'light');
    if (blow) return blow;
    const route = routeToFoes(known, prey);
    if (!route?.length || isWatched(known, heroOf(known).cell)) return null;
    return isWatched(known, route[0]!) ? WAIT : stepAlong(known, route);
  }),
  // Walks into a camp for its relic, before any fight.
  thief: first((known) => {
    const isRelic = (cell: number): boolean =>
      known.finds.some((find) => find.cell === cell && find.kind === 'relic');
    const route = hasTime(known) ? routeTo(known, isRelic, THIEVES_WITHIN) : null;
    const command = stepAlong(known, route);
    return command && costOf(known, command)?.hp === 0 ? command : null;
  }),
  homebody: first(({ year }) => (year?.season === 'spring' ? GO_HOME : null)),
  signer: first(() => ({ type: 'sign', n: 1 })),
  farmer: first((known) => {
    const { hunt, year } = known;
    const farmed = (hunt?.parties ?? Infinity) - SEASONS.indexOf(year!.season);
    return farmed < PARTIES_FARMED && !inFight(known) && known.fires.size === 0 ? WAIT : null;
  }),
};
