// The kinds of move that monsters are made of. Each gives a plain row.
import type { MoveKind } from '../../rules/combat/kinds';
import type { MonsterMove } from '../../rules/combat/tables';
import type { Effect } from '../../rules/effects/effect';

export const hit = (name: string, damage: number, ...effects: Effect[]): MonsterMove => ({
  name,
  kind: 'hit',
  damage,
  ...(effects.length > 0 && { effects }),
});

export const flurry = (name: string, hits: number, damage: number): MonsterMove => ({
  name,
  kind: 'flurry',
  hits,
  damage,
});

export const windup = (name: string, ...effects: Effect[]): MonsterMove => ({
  name,
  kind: 'windup',
  ...(effects.length > 0 && { effects }),
});

export const smash = (name: string, damage: number, ...effects: Effect[]): MonsterMove => ({
  ...hit(name, damage, ...effects),
  kind: 'smash',
});

export const charge = (name: string, damage: number): MonsterMove => ({
  name,
  kind: 'charge',
  damage,
});

export const guard = (name: string, counter: number): MonsterMove => ({
  name,
  kind: 'guard',
  effects: [
    { on: 'struck', if: { action: ['light'] }, do: { scale: 25 } },
    { on: 'hurt', if: { action: ['light'] }, do: { damage: counter } },
  ],
});

export const dodge = (name: string, damage: number): MonsterMove => ({
  name,
  kind: 'dodge',
  damage,
  effects: [{ on: 'struck', if: { action: ['heavy'] }, do: { set: 0 } }],
});

/** It comes off unless it is shouted down, or hit hard enough. */
export const chant = (name: string, breaksAt: number, deeds: Effect['do']): MonsterMove => ({
  name,
  kind: 'chant',
  effects: [{ on: 'act', if: { tookUnder: breaksAt, except: ['shout'] }, do: deeds }],
});

export const onHit = (deeds: Effect['do']): Effect => ({ on: 'hit', do: deeds });

/** An attack with a rider, which Defend stops. */
export const laced = (
  kind: MoveKind,
  name: string,
  damage: number,
  deeds: Effect['do'],
): MonsterMove => ({ name, kind, damage, effects: [onHit(deeds)] });

export const deed = (kind: MoveKind, name: string, deeds: Effect['do']): MonsterMove => ({
  name,
  kind,
  effects: [{ on: 'act', do: deeds }],
});

/** A move that is lost with the monster's nerve. */
export const bold = (move: MonsterMove): MonsterMove => ({ ...move, needsNerve: true });

export const weighted = (weight: number, move: MonsterMove): MonsterMove => ({ ...move, weight });

/** A long duel enrages it, so that stalling heals nobody. */
export const temper = (turn: number): Effect => ({
  on: 'turn',
  if: { fromTurn: turn },
  do: { gain: { fury: 2 } },
});

export const immuneTo = (status: string): Effect => ({
  on: 'receive',
  if: { status },
  do: { set: 0 },
});
