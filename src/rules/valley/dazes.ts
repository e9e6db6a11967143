import type { Creature } from '../organism';

/** Whether a creature sits out a round, on the map or in a duel. */
export function missesTurn({ mind }: Creature, round: number): boolean {
  return round <= mind.stunnedUntil || (round <= mind.drowsyUntil && round % 2 === 1);
}
