import type { Cell } from '../../../core/grid';
import { isOpen, isUnaware } from '../model/actors';
import { stepsFrom } from '../model/board';
import { tell } from '../model/events';
import type { Round } from '../model/round';

/** A noise carries along paths, and the unaware who hear it come to look. */
export function makeNoise(round: Round, cell: Cell, loudness: number): void {
  const { state } = round;
  const near = state.actors.filter(
    (actor) =>
      isUnaware(actor) && !isOpen(state, actor) && state.grid.steps(actor.cell, cell) <= loudness,
  );
  if (near.length === 0) return;
  const reached = stepsFrom(state, cell, loudness, ({ height }) => height !== 'tall');
  for (const actor of near) {
    if (!reached.has(actor.cell) || actor.hp <= 0) continue;
    if (actor.mind !== 'seeks') tell(round, actor, { type: 'heard' });
    actor.mind = 'seeks';
    actor.goal = cell;
  }
}
