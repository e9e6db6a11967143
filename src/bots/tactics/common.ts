import { DIRECTIONS, type Cell } from '../../core/grid';
import { routeOnward, routeTo, stepAlong } from '../../game/tactics/routes';
import type { View } from '../../game/tactics/view';
import { refusalOf } from '../../rules/tactics/hero/commands';
import { heroOf, isChaser, isMonster } from '../../rules/tactics/model/actors';
import { stepsTo } from '../../rules/tactics/model/board';
import type { Command } from '../../rules/tactics/model/commands';
import type { Actor, CampState, State } from '../../rules/tactics/model/state';
import { aimAlong, cellsOf, victimsIn } from '../../rules/tactics/physics/shapes';

import { goalsOf } from './year';

/** A bot sees what the hero does, and remembers nothing. */
export type Bot = (view: View) => Command;

export const WAIT: Command = { type: 'wait' };
/** A foe that is a longer walk than this is left alone. */
const LONGEST_WALK = { chaser: 60, unaware: 24 };

export const isFoe = (actor: Actor): boolean => isMonster(actor) || isChaser(actor);

export const allowed = (known: State, command: Command | null): Command | null =>
  command && !refusalOf(known, command) ? command : null;

/** The uses of an action that would hit a foe. */
export function blowsAtFoes(known: State, action: 'light' | 'heavy'): Command[] {
  const move = known.hero.class[action];
  return DIRECTIONS.flatMap((direction, way) => {
    const [victim] = victimsIn(
      known,
      cellsOf(known, heroOf(known).cell, move, aimAlong(way)),
      move,
    );
    return (victim && isFoe(victim) && allowed(known, { type: 'act', action, direction })) || [];
  });
}

export function routeToFoes(known: State, foes: readonly Actor[]): Cell[] | null {
  const beside = (cell: Cell): boolean => foes.some((foe) => stepsTo(known.grid, cell, foe) === 1);
  return routeTo(known, beside, foes.some(isChaser) ? LONGEST_WALK.chaser : LONGEST_WALK.unaware);
}

export function stepToFoe(known: State, wanted: (actor: Actor) => boolean = isFoe): Command | null {
  const foes = known.actors.filter(wanted);
  return foes.length > 0 ? allowed(known, stepAlong(known, routeToFoes(known, foes))) : null;
}

export function stepOnward(known: State, camps: readonly CampState[] = goalsOf(known)): Command {
  return allowed(known, stepAlong(known, routeOnward(known, camps))) ?? WAIT;
}
