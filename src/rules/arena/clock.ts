import { winners } from './ranking';
import type { Outcome } from './schema';
import type { Arena } from './state';

/** The moment when the present phase gives way to the next, if it ever does. */
export function phaseEndsAt({ phase, schedule }: Arena): number | null {
  if (phase === 'over') return null;
  return phase === 'waiting' ? schedule.startsAt : schedule.endsAt;
}

/** What time alone brings about: the start, then the end. */
export function due(arena: Arena, now: number): Outcome | null {
  if (now < (phaseEndsAt(arena) ?? Infinity)) return null;
  if (arena.phase === 'waiting') return { type: 'started' };
  return { type: 'ended', winners: winners(arena).map(({ id }) => id) };
}
