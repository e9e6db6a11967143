import type { Cell } from '../../../core/grid';
import { heroOf, traitsOf } from '../model/actors';
import { groundAt, setGround } from '../model/board';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import type { Cause } from '../model/state';
import { harm } from './harm';

const FIRE: Cause = { how: 'fire', name: 'fire' };

/** Lights flat ground, or anything that burns. */
export function ignite(round: Round, cell: Cell): void {
  const { state } = round;
  const { burns, height } = groundAt(state, cell);
  if (!burns && height !== 'flat') return;
  if (burns) setGround(state, cell, state.content.fire.leaves);
  state.fires = new Map(state.fires).set(cell, state.round + state.content.fire.rounds);
  tell(round, heroOf(state), { type: 'lit', cell });
}

export function fireBurns(round: Round): void {
  const { state } = round;
  if (state.fires.size === 0) return;
  for (const actor of state.actors) {
    if (state.fires.has(actor.cell) && !traitsOf(state, actor).fireproof)
      harm(round, actor, state.content.fire.damage, FIRE);
  }
}

/** It comes after the burning, so nobody is hurt by a flame that he has not seen. */
export function fireSpreads(round: Round): void {
  const { state } = round;
  const { fires, grid } = state;
  if (fires.size === 0) return;
  state.fires = new Map([...fires].filter(([, out]) => out > state.round + 1));
  for (const cell of fires.keys()) {
    for (const next of grid.neighbours(cell)) if (groundAt(state, next).burns) ignite(round, next);
  }
}
