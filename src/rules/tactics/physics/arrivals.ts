// Those who come in the middle of things: hunters, guards called by a horn, and risen bones.
import { clamp, least } from '../../../core/arithmetic';
import type { Cell } from '../../../core/grid';
import { addActor, heroOf, isChaser, isUnaware, removeActor } from '../model/actors';
import { freeCellNear, groundAt, isFree, isSolid, stepsFrom, walkable } from '../model/board';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import { rowOf } from '../model/rows';
import type { Actor, State } from '../model/state';
import { campsOfLord } from '../model/year';
import { comeDown } from './crashing';

/** The hero has this many actions between the warning and their coming. */
const WARNING = 2;
const DISTANCE = 5;
/** More chasers than this cannot be read at a glance. */
export const MOB = 6;

/** The furthest ground that he could walk to, or if pits and water shut him in, the ground beyond them. */
function rimOf(state: State): Cell[] {
  const { cell } = heroOf(state);
  const near = stepsFrom(state, cell, DISTANCE, walkable);
  const shutIn = Math.max(...near.values()) < DISTANCE;
  const steps = shutIn ? stepsFrom(state, cell, DISTANCE, (ground) => !isSolid(ground)) : near;
  const firm = [...steps].filter(([each]) => each === cell || walkable(groundAt(state, each)));
  const furthest = Math.max(...firm.map(([, count]) => count));
  return firm.filter(([, count]) => count === furthest).map(([each]) => each);
}

/** Two cells some steps from the hero, as far from each other as the ground allows. */
function twoSides(state: State): [Cell, Cell] {
  const { grid } = state;
  const rim = rimOf(state);
  const awayFrom = (other: Cell): Cell => least(rim, (cell) => -grid.squaredDistance(cell, other))!;
  const first = awayFrom(rim[state.round % rim.length]!);
  return [first, awayFrom(first)];
}

/** Marks where they will come in, all at once and from two sides. */
export function announce(state: State, party: readonly string[], camp: number): void {
  const sides = twoSides(state);
  party.forEach((species, index) => {
    const side = sides[index % 2]!;
    const vacant = (cell: Cell): boolean =>
      isFree(state, cell) && state.arrivals.every((arrival) => arrival.cell !== cell);
    const cell = [...stepsFrom(state, side, 3, walkable).keys()].find(vacant) ?? side;
    const due = state.round + WARNING;
    state.arrivals = [...state.arrivals, { cell, species, due, camp, bones: false }];
  });
}

/** Brings the strongest from each of up to `most` other camps of his location, and fewer to a fight that is full. */
export function blowHorn(round: Round, lord: Actor, most: number): void {
  const { state } = round;
  const each = state.hero.traits.besieged ? 2 : 1;
  const called = campsOfLord(state, lord)
    .flatMap((camp) =>
      state.actors
        .filter((actor) => actor.camp === camp && isUnaware(actor))
        .sort((a, b) => b.hp - a.hp)
        .slice(0, each),
    )
    .slice(0, clamp(MOB - state.actors.filter(isChaser).length, 1, most) * each);
  for (const actor of called) removeActor(state, actor);
  announce(
    state,
    called.map(({ species }) => species.id),
    lord.camp,
  );
  tell(round, lord, { type: 'horn', count: called.length });
}

/** Returns those who came. */
export function arrivalsCome(round: Round): Actor[] {
  const { state } = round;
  const come: Actor[] = [];
  for (const arrival of state.arrivals) {
    const cell = arrival.due <= state.round ? freeCellNear(state, arrival.cell) : undefined;
    if (cell === undefined) continue;
    state.arrivals = state.arrivals.filter((other) => other !== arrival);
    const actor = addActor(state, rowOf(state.content.species, arrival.species), cell);
    actor.camp = arrival.camp;
    actor.called = !arrival.bones;
    actor.hp = actor.maxHp = arrival.hp ?? actor.hp;
    tell(round, actor, { type: 'appeared', how: arrival.bones ? 'rose' : 'arrived' });
    if (actor.girth > 0) comeDown(round, actor, arrival.cell);
    come.push(actor);
  }
  return come;
}
