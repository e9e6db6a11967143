// In a siege the hero walks a few steps for nothing, and may take them back, before he acts.
import type { Cell } from '../../../core/grid';
import { heroOf, isHeld, isHero } from '../model/actors';
import { actorAt, isFlat } from '../model/board';
import type { State } from '../model/state';
import { changeYear } from '../model/year';

/** Where he may stand in this round. */
export function stridesOf(state: State): Set<Cell> {
  if (isHeld(state, heroOf(state))) return new Set([heroOf(state).cell]);
  const steps = new Map([[state.year!.siege!.from, 0]]);
  for (const [cell, taken] of steps) {
    if (taken === state.content.home.strides) break;
    for (const next of state.grid.neighbours(cell)) {
      const body = actorAt(state, next);
      const open = isFlat(state, next) && (!body || isHero(body) || body.species.role === 'beast');
      if (open && !steps.has(next)) steps.set(next, taken + 1);
    }
  }
  return new Set(steps.keys());
}

export function renewStrides(state: State): void {
  const siege = state.year?.siege;
  if (siege) changeYear(state, { siege: { ...siege, from: heroOf(state).cell } });
}
