import type { Cell } from '../../../core/grid';
import { isOpen, isUnaware, newIntent, traitsOf } from '../model/actors';
import { opposite, stepsFrom, wayToward } from '../model/board';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import { NOBODY, type Actor } from '../model/state';
import { aimAlong } from './shapes';

function hear(round: Round, actor: Actor, cell: Cell): void {
  const [move] = actor.species.moves;
  if (isUnaware(actor)) {
    if (actor.mind !== 'seeks') tell(round, actor, { type: 'heard' });
    actor.mind = 'seeks';
    actor.goal = cell;
  } else if (move && !actor.intent) {
    const away = opposite(wayToward(round.state.grid, actor.cell, cell));
    actor.intent = newIntent(aimAlong(away), move, 2, NOBODY);
  }
}

/** A noise carries along paths. The unaware who hear it come to look, and the skittish bolt. */
export function makeNoise(round: Round, cell: Cell, loudness: number): void {
  const { state } = round;
  const near = state.actors.filter(
    (actor) =>
      state.grid.steps(actor.cell, cell) <= loudness &&
      (isUnaware(actor) || traitsOf(state, actor).skittish) &&
      !isOpen(state, actor),
  );
  if (near.length === 0) return;
  const reached = stepsFrom(state, cell, loudness, ({ height }) => height !== 'tall');
  for (const actor of near) if (reached.has(actor.cell) && actor.hp > 0) hear(round, actor, cell);
}
