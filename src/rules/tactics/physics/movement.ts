// One rule for entering a cell, whether by a step, a push, a pull, a swap or a charge.
import type { Cell } from '../../../core/grid';
import { heroOf, isGreat, isHero, isMonster, isObject, isOpen, traitsOf } from '../model/actors';
import { actorAt, groundAt, isSolid, setGround } from '../model/board';
import { subjectOf, tell, type Gait } from '../model/events';
import type { Round } from '../model/round';
import { NO_WAY, type Actor, type State, type Way } from '../model/state';
import { crush, fall, harm, stun } from './harm';

const SLIDES = 6;

export function changeGround(round: Round, cell: Cell, to: string): void {
  const { state } = round;
  const from = groundAt(state, cell).id;
  setGround(state, cell, to);
  tell(round, heroOf(state), { type: 'ground-changed', cell, from, to });
}

/** The ground does to him whatever it does to all who arrive. */
export function arrive(round: Round, actor: Actor): void {
  const { state } = round;
  const { cell } = actor;
  const { name, fall: depth, drop, stuns, onEnter, breaksTo } = groundAt(state, cell);
  if (traitsOf(state, actor).flies) return;
  if (drop !== undefined && actor.hp > 0 && !isObject(actor))
    tell(round, actor, { type: 'status', status: 'hanging' });
  if (stuns) stun(round, actor, stuns);
  // A thing has no hands to hang on with.
  const plunge = depth ?? (isObject(actor) ? drop : undefined);
  if (plunge !== undefined) fall(round, actor, plunge, name);
  const sprung = onEnter && actor.hp > 0 && !isObject(actor);
  if (sprung)
    round.sprung.push({
      deed: onEnter,
      scene: { self: actor, target: actor, cell, way: NO_WAY, name },
    });
  if (breaksTo && (sprung || depth !== undefined)) changeGround(round, cell, breaksTo);
  const bones = state.arrivals.find((arrival) => arrival.bones && arrival.cell === cell);
  if (!bones) return;
  state.arrivals = state.arrivals.filter((arrival) => arrival !== bones);
  tell(round, actor, { type: 'bones-scattered' });
}

export function place(round: Round, actor: Actor, cell: Cell, gait: Gait): void {
  const from = actor.cell;
  actor.cell = cell;
  tell(round, actor, { type: 'moved', from, gait });
}

/** Whoever is there already changes places with him. */
export function enter(round: Round, actor: Actor, cell: Cell, gait: Gait): void {
  const other = actorAt(round.state, cell);
  if (other) place(round, other, actor.cell, gait);
  place(round, actor, cell, gait);
  if (other) arrive(round, other);
  arrive(round, actor);
}

function collide(round: Round, actor: Actor, other: Actor, way: Way): void {
  const { state } = round;
  const { collision } = state.content;
  if (isObject(other)) other.facing = way;
  tell(round, actor, { type: 'collided', into: subjectOf(other) });
  for (const [hurt, by] of [
    [actor, other],
    [other, actor],
  ] as const) {
    const { id, name, impact = collision } = by.species;
    harm(round, hurt, impact, { how: 'collision', by: id, name });
    if (!isMonster(hurt)) continue;
    const scene = { self: heroOf(state), target: hurt, cell: hurt.cell, way, name };
    round.triggers.push({ on: 'collide', scene });
  }
  // Or one tree would serve for a whole fight.
  if (isGreat(actor) && other.species.role === 'tree')
    crush(round, other, { how: 'collision', by: actor.species.id, name: actor.species.name });
  // A thing that breaks falls away from what hit it.
  const loose = other.species.role === 'thing' || traitsOf(state, other).slides;
  if (loose || (state.hero.traits.caroms && !isHero(other)))
    push(round, other, way, state.hero.traits.caroms ? 2 : 1, false);
}

/** He goes until something stops him. */
export function slide(round: Round, actor: Actor, way: Way, cells: number, gait: Gait): void {
  const { state } = round;
  for (let left = cells; left > 0; left--) {
    const next = state.grid.neighbour(actor.cell, way);
    const other = actorAt(state, next);
    if (other) return collide(round, actor, other, way);
    const ground = groundAt(state, next);
    if (isSolid(ground)) {
      if (ground.impact) harm(round, actor, ground.impact, { how: 'ground', name: ground.name });
      if (ground.breaksTo) changeGround(round, next, ground.breaksTo);
      const scene = {
        self: heroOf(state),
        target: actor,
        cell: actor.cell,
        way,
        name: ground.name,
      };
      if (isMonster(actor)) round.triggers.push({ on: 'crash', scene });
      return;
    }
    enter(round, actor, next, gait);
    if (ground.height === 'sunken' && !traitsOf(state, actor).flies) return;
  }
}

/** `mighty` is for a hurl, a charge or a blast. One who is fixed is off his balance while he is open. */
export function canBeMoved(state: State, actor: Actor, mighty: boolean): boolean {
  const { fixed, massive } = traitsOf(state, actor);
  if (fixed && isMonster(actor) && actor.girth === 0 && isOpen(state, actor)) return true;
  return !fixed && (mighty || !massive);
}

export function push(round: Round, actor: Actor, way: Way, cells: number, mighty: boolean): void {
  if (way === NO_WAY) return;
  const { state } = round;
  const [{ slides, flies }, { drop, name }] = [traitsOf(state, actor), groundAt(state, actor.cell)];
  if (drop !== undefined && !flies) fall(round, actor, drop, name);
  else if (canBeMoved(state, actor, mighty)) {
    actor.pushedIn = state.round;
    slide(round, actor, way, slides ? SLIDES : cells, 'push');
  } else if (actor.hp > 0 && actor.girth === 0 && !isObject(actor)) {
    tell(round, actor, { type: 'status', status: 'unmoved' });
  }
}
