// How a large body comes down: on whatever is there.
import { clamp, least, scaled } from '../../../core/arithmetic';
import type { Cell } from '../../../core/grid';
import { isHero, isObject } from '../model/actors';
import { covers, freeCellNear, groundAt, isFlat } from '../model/board';
import type { Round } from '../model/round';
import type { Actor, Cause } from '../model/state';
import { crush, harm, leaveOpen, stun } from './harm';
import { changeGround, place } from './movement';

/** It crushes trees, things and walls, and creatures are thrown clear. Returns what each would do to it. */
export function comeDown(round: Round, actor: Actor, wanted: Cell): [number, Cause][] {
  const { state } = round;
  const { grid, content } = state;
  const [from, margin] = [actor.cell, actor.girth + 1];
  const centre = grid.cell(
    clamp(grid.x(wanted), margin, grid.width - 1 - margin),
    clamp(grid.y(wanted), margin, grid.height - 1 - margin),
  );
  place(round, actor, centre < 0 ? from : centre, 'leap');
  const body = grid.square(actor.cell, actor.girth);
  const hurts: [number, Cause][] = [];
  for (const cell of body.filter((each) => !isFlat(state, each))) {
    const { name, impact, fall: depth, stuns } = groundAt(state, cell);
    hurts.push([impact ?? depth ?? 0, { how: 'ground', name }]);
    if (stuns && !hurts.slice(0, -1).some(([, cause]) => cause.name === name))
      stun(round, actor, stuns);
    changeGround(round, cell, content.wreckage);
  }
  const under = state.actors.filter(
    (other) => other !== actor && body.some((cell) => covers(grid, other, cell)),
  );
  for (const other of under) {
    const { id, name, impact = content.collision } = other.species;
    if (isObject(other)) hurts.push([impact, { how: 'ground', by: id, name }]);
    const clear = isObject(other)
      ? undefined
      : (freeCellNear(state, other.cell) ?? (isHero(other) ? from : undefined));
    if (clear !== undefined) place(round, other, clear, 'push');
    else crush(round, other, { how: 'collision', by: actor.species.id, name: actor.species.name });
  }
  return hurts;
}

/** When it leaps, it is hurt by the worst that it lands on. */
export function crashDown(round: Round, actor: Actor, wanted: Cell): void {
  const [amount, cause] = least(comeDown(round, actor, wanted), ([each]) => -each) ?? [];
  if (!amount || !cause) return;
  const { from: hurtsFrom, percent, opens } = round.state.content.crash;
  harm(round, actor, amount >= hurtsFrom ? scaled(amount, percent) : amount, cause);
  if (amount >= hurtsFrom) leaveOpen(round, actor, opens);
}
