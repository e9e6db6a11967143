// What monsters see, and how they gain and lose the hero.
import { DIRECTIONS, OFFSETS, type Cell } from '../../../core/grid';
import { heroTriggers } from '../effects/settle';
import { doDeed } from '../effects/verbs';
import {
  heroOf,
  isChaser,
  isMonster,
  isOpen,
  isUnaware,
  lengthOfFight,
  traitsOf,
} from '../model/actors';
import { groundAt, sees } from '../model/board';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import { NO_CAMP, NO_WAY, type Actor, type State } from '../model/state';
import { sightOf } from '../physics/light';

/** The rounds for which chasers search, once none of them sees him. */
const PATIENCE = 5;
/** How far a cry of alarm carries to the rest of a camp. */
const ALARM = 12;
/** The rounds of a fight after which an alarm no longer brings the hunters nearer. */
const OLD_NEWS = 4;
/** From how near guards, and those who search or chase, see into a hiding place. */
const PEERS = { guarding: 1, seeking: 2, chasing: 3 };

function makesOut(state: State, actor: Actor, cell: Cell, range: number, peers: number): boolean {
  if (groundAt(state, cell).hides && state.grid.steps(actor.cell, cell) > peers) return false;
  return sees(state, actor.cell, cell, range);
}

/** Whether an unaware monster would notice a hero who ended his action there. */
export function watches(state: State, actor: Actor, cell: Cell): boolean {
  const { grid } = state;
  if (grid.range(actor.cell, cell) > state.content.range.watch) return false;
  if (!isUnaware(actor) || actor.mind === 'sleeps') return false;
  const { x, y } = OFFSETS[DIRECTIONS[actor.facing]!];
  const [dx, dy] = [grid.x(cell) - grid.x(actor.cell), grid.y(cell) - grid.y(actor.cell)];
  const ahead = dx * x + dy * y >= Math.abs(dx * y + dy * x);
  if (!ahead && actor.mind !== 'seeks') return false;
  return makesOut(
    state,
    actor,
    cell,
    sightOf(state, cell, state.content.range.watch),
    actor.mind === 'seeks' ? PEERS.seeking : PEERS.guarding,
  );
}

export const isRelentless = (state: State, actor: Actor): boolean =>
  actor.called || traitsOf(state, actor).relentless === true;

/** Whether the chasers know where he is, and not just where he was. */
export const isExposed = (state: State): boolean => state.trail.round >= state.round - 1;

/** Returns those who have just begun to chase, which takes their turn. */
export function noticeHero(round: Round): Actor[] {
  const { state } = round;
  const { cell } = heroOf(state);
  const range = state.content.range.sight + 1;
  const criers = state.actors.filter(
    (actor) =>
      watches(state, actor, cell) ||
      (isChaser(actor) && makesOut(state, actor, cell, range, PEERS.chasing)),
  );
  if (criers.length === 0) return [];
  state.trail = { cell, round: state.round - 1 };
  const hears = (actor: Actor, crier: Actor): boolean =>
    actor === crier ||
    (actor.camp === crier.camp &&
      actor.camp !== NO_CAMP &&
      state.grid.steps(actor.cell, crier.cell) <= ALARM);
  const roused = state.actors.filter(
    (actor) =>
      isUnaware(actor) &&
      !(actor.mind === 'sleeps' && isOpen(state, actor)) &&
      criers.some((crier) => hears(actor, crier)),
  );
  if (roused.length > 0) {
    const spotter = criers.find((actor) => watches(state, actor, cell));
    tell(round, spotter ?? criers[0]!, { type: 'alarm' });
    const scene = { self: heroOf(state), cell, way: NO_WAY, name: 'alarm' };
    if (lengthOfFight(state) < OLD_NEWS) {
      doDeed(round, { hasten: state.content.hunters.alarm }, scene);
      heroTriggers(round, 'alarm');
    }
  }
  const startled = roused.filter(({ mind }) => mind !== 'seeks');
  for (const actor of roused) actor.mind = 'chases';
  return startled;
}

export function loseHero(round: Round): void {
  const { state } = round;
  if (state.round - state.trail.round <= PATIENCE) return;
  for (const actor of state.actors) {
    if (!isChaser(actor) || isRelentless(state, actor) || actor.intent) continue;
    actor.mind = isMonster(actor) ? 'seeks' : 'wanders';
    actor.goal = actor.post;
    tell(round, actor, { type: 'gave-up' });
  }
}
