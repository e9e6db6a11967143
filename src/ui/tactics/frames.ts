// A round as a few pictures: the push, the collision, the blow, the fire.
import type { Cell } from '../../core/grid';
import type { GameEvent } from '../../rules/tactics/model/events';
import { copyOf, type State } from '../../rules/tactics/model/state';

export interface Frame {
  state: State;
  flashes: Cell[];
  wounds: Map<Cell, number>;
}

/** None, for a round in which nobody was struck. They only retell the events, and apply no rule. */
export function framesOf(before: State, events: readonly GameEvent[]): Frame[] {
  const frames: Frame[] = [];
  if (events.some(({ type }) => type === 'set-out' || type === 'came-home')) return frames;
  const state = copyOf(before);
  const show = (flashes: Cell[] = []): Frame => {
    frames.push({ state: copyOf(state), flashes, wounds: new Map() });
    return frames.at(-1)!;
  };
  let wounded: Frame | null = null;
  for (const event of events) {
    const actor = state.actors.find(({ id }) => id === event.who);
    if (event.type === 'harmed') {
      wounded ??= show();
      wounded.wounds.set(event.cell, (wounded.wounds.get(event.cell) ?? 0) + event.amount);
    } else if (event.type === 'lit') {
      state.fires = new Map(state.fires).set(event.cell, state.round);
    } else if (event.type === 'died') {
      state.actors = state.actors.filter((other, index) => other !== actor || index === 0);
    } else if (event.type === 'blow') {
      if (actor) actor.intent = null;
      show(event.cells);
      wounded = null;
    } else if (event.type === 'moved' && actor) {
      actor.cell = event.cell;
      if (event.gait !== 'step') show();
      wounded = null;
    }
  }
  return frames;
}
