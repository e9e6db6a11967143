// Anything that a script can say under rules 3.
import { formatWord } from '../../game/notation/command-text';
import { formatCommand, parseCommand } from '../../game/tactics/command-text';
import type { Command } from '../../rules/tactics/model/commands';
import type { Content } from '../../rules/tactics/model/tables';
import { carryOut, ERRAND_GRAMMAR, isErrand, type Errand } from './errands';
import type { TacticsSession } from './session';

export type Order = Command | Errand;

export function parseOrder(text: string, content: Content): Order {
  return parseCommand<Errand>(text, content, ERRAND_GRAMMAR);
}

export function formatOrder(order: Order): string {
  return isErrand(order) ? formatWord(order, ERRAND_GRAMMAR) : formatCommand(order);
}

/** Pauses after each step of an errand, and tells why one stops short. */
export function* carryOutOrder(session: TacticsSession, order: Order): Generator<void, void> {
  if (!isErrand(order)) return void session.send(order);
  const steps = carryOut(session, order);
  let next = steps.next();
  for (; !next.done; next = steps.next()) yield;
  const reason = next.value;
  if (reason === null || session.view.status !== 'playing') return;
  session.note('plain', reason);
  const { round } = session;
  session.tell([{ round, type: 'stopped', command: formatOrder(order), reason, text: reason }]);
}
