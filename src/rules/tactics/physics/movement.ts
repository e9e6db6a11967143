// One rule for entering a cell, whether by a step, a push, a pull, a swap or a charge.
import type { Cell } from '../../../core/grid';
import { heroOf, isHero, isObject, traitsOf } from '../model/actors';
import { actorAt, groundAt, isSolid, setGround } from '../model/board';
import { tell, type Gait } from '../model/events';
import type { Round } from '../model/round';
import { NO_WAY, type Actor, type State, type Way } from '../model/state';
import { harm, stun } from './harm';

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
  const { name, fall, stuns, breaksTo } = groundAt(state, cell);
  if (stuns) stun(round, actor, stuns);
  if (fall !== undefined) {
    const cause = { how: 'ground', name } as const;
    const { climbs, unbreakable } = traitsOf(state, actor);
    if (unbreakable) actor.intent = null;
    harm(round, actor, climbs || isHero(actor) ? fall : actor.hp, cause);
    if (breaksTo) changeGround(round, cell, breaksTo);
  }
  const bones = state.arrivals.find((arrival) => arrival.bones && arrival.cell === cell);
  if (!bones) return;
  state.arrivals = state.arrivals.filter((arrival) => arrival !== bones);
  tell(round, actor, { type: 'bones-scattered' });
}

function place(round: Round, actor: Actor, cell: Cell, gait: Gait): void {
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
  for (const [hurt, by] of [
    [actor, other],
    [other, actor],
  ] as const) {
    const { id, name, impact = collision } = by.species;
    harm(round, hurt, impact, { how: 'collision', by: id, name });
    if (isHero(hurt) || isObject(hurt)) continue;
    const scene = { self: heroOf(state), target: hurt, cell: hurt.cell, way, name };
    round.triggers.push({ on: 'collide', scene });
  }
  // A thing that breaks falls away from what hit it.
  if (other.species.role === 'thing' || (state.hero.traits.caroms && !isHero(other)))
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
      return;
    }
    enter(round, actor, next, gait);
    if (ground.height === 'sunken') return;
  }
}

/** `mighty` is for a hurl, a charge or a blast. */
export function canBeMoved(state: State, actor: Actor, mighty: boolean): boolean {
  const { fixed, massive } = traitsOf(state, actor);
  return !fixed && (mighty || !massive);
}

export function push(round: Round, actor: Actor, way: Way, cells: number, mighty: boolean): void {
  if (way === NO_WAY) return;
  if (canBeMoved(round.state, actor, mighty)) {
    actor.pushedIn = round.state.round;
    slide(round, actor, way, cells, 'push');
  } else if (actor.hp > 0 && !isObject(actor)) {
    tell(round, actor, { type: 'status', status: 'unmoved' });
  }
}
