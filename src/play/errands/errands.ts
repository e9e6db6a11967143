import { perilOfErrand } from '../../game/advisor/peril';
import { describeStop, type Stop } from '../../game/wording/stops';
import type { Session } from '../sessions/session';
import { Lookout } from './lookout';
import { formatOrder, isErrand, type Errand, type Order } from './orders';
import { Progress } from './progress';
import { nextStep } from './steps';

/** No errand goes on for ever. */
const MOST_STEPS = 2000;

function* pursue(session: Session, errand: Errand): Generator<void, Stop | null> {
  const lookout = new Lookout(session.view, errand);
  const progress = new Progress(session.view);
  const { headway } = progress;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const paces = headway.givesUp(session.view);
    const next = nextStep(session.view, errand, progress);
    if (next === 'done') return null;
    if ('why' in next) return next;
    if (paces) return { why: 'pacing' };
    const peril = perilOfErrand(session.view, next);
    if (peril)
      return {
        why: 'peril',
        species: peril.species?.id ?? null,
        harm: peril.harm,
        fatal: peril.fatal,
      };
    const duelling = session.view.duel !== null;
    const happenings = session.send(next);
    if (next.type !== 'move' || happenings.some(({ type }) => type === 'harvested'))
      headway.achieved();
    // The refusal has given its own reason.
    if (happenings[0]?.type === 'refused') return null;
    if (session.view.status !== 'playing') return null;
    const stop = duelling ? null : lookout.disturbance(session.view, happenings);
    if (stop) return stop;
    yield;
  }
  return { why: 'too-long' };
}

/** Carries out an order, pausing after each plain step so that the caller can draw or break off. */
export function* carryOut(session: Session, order: Order): Generator<void, Stop | null> {
  if (!isErrand(order)) {
    session.send(order);
    return null;
  }
  if (session.view.status !== 'playing') return null;
  const stop = yield* pursue(session, order);
  if (!stop) return null;
  const reason = describeStop(stop, session.names);
  session.tell([
    { round: session.view.round, type: 'stopped', command: formatOrder(order), ...stop, reason },
  ]);
  return stop;
}
