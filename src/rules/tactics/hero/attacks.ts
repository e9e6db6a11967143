// The hero's steps and moves.
import { NOWHERE, type Cell } from '../../../core/grid';
import { settle, strike } from '../effects/settle';
import {
  heroOf,
  isChaser,
  isGreat,
  isHeld,
  isMonster,
  isObject,
  isOpen,
  isUnaware,
  traitsOf,
} from '../model/actors';
import { actorAt, groundAt, inLineOfSight, isFlat, isFree, isSolid } from '../model/board';
import type { Refusal } from '../model/commands';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import type { Actor, State, Way } from '../model/state';
import type { Action } from '../model/tables';
import { inSiege } from '../model/year';
import { verbsOf } from './relics';
import { stridesOf } from '../year/strides';
import { crush, gainMp } from '../physics/harm';
import { canBeMoved, changeGround, enter } from '../physics/movement';
import { makeNoise } from '../physics/noise';
import { aimAlong, cellsOf, centreOf, SHAPES, victimsIn } from '../physics/shapes';

/** How many steps off a silent kill is heard. */
const QUIET = 3;

/** An action that a cost or a wait can forbid. */
type Priced = Pick<Action, 'id' | 'mp' | 'every'>;

/** Of all his actions that take no turn, he has one in a round. The flask is not counted. */
export const SLEIGHT: Priced = { id: 'sleight', mp: 0, every: 1 };

export function refusePrice({ hero, round }: State, { id, mp }: Priced): Refusal | null {
  const wait = (hero.readyIn[id] ?? 0) - round;
  if (wait > 0) return { why: 'not-ready', amount: wait };
  return hero.mp < mp ? { why: 'needs-mp', needs: mp, has: hero.mp } : null;
}

export function pay(round: Round, { id, mp, every }: Priced): void {
  const { state } = round;
  state.hero.mp -= mp;
  if (every) state.hero.readyIn = { ...state.hero.readyIn, [id]: state.round + every };
  if (mp > 0) tell(round, heroOf(state), { type: 'spent', mp });
}

/** Or with enough verbs he would have a way out of every round. */
function restRelics({ hero, round, content }: State, used: Action): void {
  const verbs = verbsOf(hero.relics);
  if (!verbs.includes(used)) return;
  const waits = verbs
    .filter((verb) => verb !== used)
    .map(({ id }) => [id, Math.max(hero.readyIn[id] ?? 0, round + content.relicsWait)] as const);
  hero.readyIn = { ...hero.readyIn, ...Object.fromEntries(waits) };
}

export function takeNoTurn(round: Round): void {
  pay(round, SLEIGHT);
  round.free = true;
}

function refuseTarget(state: State, action: Action, way: Way): Refusal | null {
  const hero = heroOf(state);
  const aim = aimAlong(way, action.reach);
  const { aimed } = SHAPES[action.shape];
  if (aimed === 'round') return null;
  const leaves = action.onHit?.swap ?? action.after?.leap ?? action.shape === 'charge';
  if (leaves && isHeld(state, hero)) return { why: 'held' };
  if (aimed === 'cell') {
    const cell = centreOf(state, hero.cell, aim);
    const room = action.after?.leap ? isFree : isFlat;
    const open = cell !== NOWHERE && room(state, cell) && inLineOfSight(state, hero.cell, cell);
    return open ? null : { why: 'no-room' };
  }
  const [victim] = victimsIn(state, cellsOf(state, hero.cell, action, aim), action);
  if (!victim || !inLineOfSight(state, hero.cell, victim.cell)) return { why: 'nobody-there' };
  const { swap = false, pull, rage, sleep } = action.onHit ?? {};
  if ((rage ?? sleep) && isGreat(victim)) return { why: 'lordly' };
  if (rage && !isMonster(victim) && !victim.species.hunts)
    return { why: 'in-the-way', name: victim.species.name };
  const { burns, height } = groundAt(state, victim.cell);
  const damp = traitsOf(state, victim).fireproof ?? (!burns && height !== 'flat');
  if (action.damage === 0 && action.onHit?.ignite && damp) return { why: 'will-not-burn' };
  const inert =
    action.damage === 0 && !action.onHit?.ignite && isObject(victim) && action.shape === 'shot';
  const wasted = (swap || pull || inert) && !canBeMoved(state, victim, true);
  return wasted ? { why: 'immovable', name: victim.species.name } : null;
}

export function refuseAction(state: State, action: Action, way: Way): Refusal | null {
  if (action.damage > 0 && inSiege(state)) return { why: 'may-not-strike' };
  const rushed = action.free ? refusePrice(state, SLEIGHT) : null;
  return refusePrice(state, action) ?? rushed ?? refuseTarget(state, action, way);
}

export function useAction(round: Round, action: Action, way: Way): void {
  const { state } = round;
  const hero = heroOf(state);
  const unaware = state.actors.filter(isUnaware);
  const open = state.actors.filter((actor) => isMonster(actor) && isOpen(state, actor));
  pay(round, action);
  restRelics(state, action);
  const victims = strike(round, hero, action, aimAlong(way, action.reach));
  if (action.id === state.hero.class.light.id) {
    const { gleans } = state.hero.traits;
    state.hero.swings++;
    if (gleans && open.includes(victims[0]!))
      tell(round, hero, { type: 'restored', mp: gainMp(round, gleans) });
  }
  if (action.free) takeNoTurn(round);
  const clean = victims.every((victim) => victim.hp <= 0 && unaware.includes(victim));
  const { silent, muffled } = state.hero.traits;
  if (action.damage === 0 || muffled) return;
  const quiet = clean && silent ? victims[0] : undefined;
  makeNoise(round, quiet?.cell ?? hero.cell, quiet ? QUIET : state.content.range.noise);
}

const isFoe = (actor: Actor): boolean =>
  isMonster(actor) || isChaser(actor) || actor.intent?.target === 0;

const refuseUsher = (state: State, insurer: Actor): Refusal | null =>
  canBeMoved(state, insurer, state.hero.traits.rams === true)
    ? null
    : { why: 'immovable', name: insurer.species.name };

function refuseStride(state: State, cell: Cell): Refusal | null {
  if (isHeld(state, heroOf(state))) return { why: 'held' };
  return inSiege(state) && !stridesOf(state).has(cell) ? { why: 'no-steps' } : null;
}

/** So that they never wall him in, he treads down a tree of his own, and steps over a turtle that has no room to slide. */
export function givesWay(state: State, other: Actor, way: Way): boolean {
  const { role } = other.species;
  if (!traitsOf(state, other).slides) return role === 'tree' && !inSiege(state);
  const beyond = state.grid.neighbour(other.cell, way);
  return role !== 'thing' && Boolean(actorAt(state, beyond) ?? isSolid(groundAt(state, beyond)));
}

/** Once he is in the water, he can go on through it. */
export function canWade(state: State, cell: Cell): boolean {
  const ground = groundAt(state, cell);
  const harmless = ground.drop === undefined && ground.fall === undefined;
  return ground.height === 'sunken' && harmless && ground === groundAt(state, heroOf(state).cell);
}

export function refuseStep(state: State, way: Way): Refusal | null {
  const hero = heroOf(state);
  const cell = state.grid.neighbour(hero.cell, way);
  const [other, ground] = [actorAt(state, cell), groundAt(state, cell)];
  if (other && isFoe(other)) return inSiege(state) ? refuseUsher(state, other) : null;
  if (other && givesWay(state, other, way)) return refuseStride(state, cell);
  if (other && traitsOf(state, other).slides) return null;
  if (other && isObject(other)) return { why: 'in-the-way', name: other.species.name };
  if (ground.opensTo) return null;
  // A pit can be climbed through, at its price, so that none ever walls him in.
  const deep = ground.height === 'sunken' && ground.fall === undefined && !canWade(state, cell);
  if (isSolid(ground) || deep)
    return { why: 'in-the-way', name: cell === NOWHERE ? 'edge of the map' : ground.name };
  return refuseStride(state, cell);
}

/** Into a foe it is a light attack, into what slides a shove, into a calm beast a change of places, and into a gate it opens it. */
export function takeStep(round: Round, way: Way): void {
  const { state } = round;
  const { grid, hero: sheet } = state;
  const self = heroOf(state);
  const [from, cell] = [self.cell, grid.neighbour(self.cell, way)];
  const [other, { opensTo }] = [actorAt(state, cell), groundAt(state, cell)];
  const { usher } = state.content.home;
  if (other && isFoe(other))
    return useAction(round, inSiege(state) ? usher : sheet.class.light, way);
  if (other && traitsOf(state, other).slides && !givesWay(state, other, way))
    return useAction(round, usher, way);
  if (other && isObject(other)) {
    crush(round, other, { how: 'collision', by: self.species.id, name: self.species.name });
    settle(round);
  }
  if (opensTo) return changeGround(round, cell, opensTo);
  enter(round, self, cell, 'step');
  if (inSiege(state)) return void (round.free = true);
  round.triggers.push({ on: 'step', scene: { self, cell: from, way, name: 'step' } });
  settle(round);
  const met = sheet.traits.lunges && actorAt(state, grid.neighbour(cell, way));
  if (met && isChaser(met) && self.hp > 0) useAction(round, sheet.class.light, way);
}
