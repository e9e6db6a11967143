// What the host may do to a match.
import type { Outcome, Player } from './schema';
import type { Arena } from './state';

export type Order =
  | { type: 'start' }
  | { type: 'extend'; byMs: number }
  | { type: 'kick' | 'readmit'; subject: Player }
  | { type: 'reissue'; subject: Player; controller: string };

export type OrderRefusal = 'over' | 'begun' | 'endless' | 'already-kicked' | 'not-kicked';

/** What an order would lead to. It changes nothing: `apply` does that. */
export function decideOrder(
  { phase, schedule: { startsAt, endsAt } }: Arena,
  order: Order,
  now: number,
): Outcome | { refused: OrderRefusal } {
  if (phase === 'over') return { refused: 'over' };
  switch (order.type) {
    case 'start':
      if (phase !== 'waiting') return { refused: 'begun' };
      // The match is as long as it would have been.
      return {
        type: 'started',
        schedule: { startsAt: now, endsAt: endsAt === null ? null : now + endsAt - startsAt },
      };
    case 'extend':
      if (endsAt === null) return { refused: 'endless' };
      return { type: 'extended', byMs: order.byMs, endsAt: endsAt + order.byMs };
    case 'kick':
      if (order.subject.kicked) return { refused: 'already-kicked' };
      return { type: 'kicked', subject: order.subject.id };
    case 'readmit':
      if (!order.subject.kicked) return { refused: 'not-kicked' };
      return { type: 'readmitted', subject: order.subject.id };
    case 'reissue':
      return { type: 'reissued', subject: order.subject.id, controller: order.controller };
  }
}
