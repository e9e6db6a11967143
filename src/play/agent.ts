// The protocol of `worldgame agent`: every line gets exactly one answer.
import { BadInput } from '../core/bad-input';
import { capitalised, quoted } from '../core/words';
import { formatCommand } from '../game/command-text';
import { legalCommands } from '../game/view/legal';
import { observe, type Observation } from '../game/view/observation';
import { carryOut } from './errands/errands';
import { isErrand, parseOrder, type Order } from './errands/orders';
import type { Happening } from './happenings';
import type { Session } from './session';

/** Each event has the fields of its type, and `text`, its line in the log. */
export interface AgentObservation extends Observation {
  events: (Pick<Happening, 'round' | 'type'> & { text: string | null })[];
}

export interface AgentError {
  error: string;
  kind: 'malformed' | 'illegal';
  legal: string[];
}

export class Agent {
  private unreported: Happening[] = [];

  constructor(private readonly session: Session) {
    session.listen((happenings) => this.unreported.push(...happenings));
  }

  /** What the hero knows now, and what has happened since the last observation. */
  observation(): AgentObservation {
    const { game, log } = this.session;
    const events = this.unreported
      .splice(0)
      .map((event) => ({ ...event, text: log.lineOf(event)?.text ?? null }));
    return { ...observe(game), events };
  }

  answer(line: string): AgentObservation | AgentError {
    let order: Order;
    try {
      order = this.orderIn(line.trim());
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      return this.error('malformed', capitalised(error.message));
    }
    const reason = this.whyNot(order);
    if (reason) return this.error('illegal', reason);
    this.session.help.add('bot');
    const steps = carryOut(this.session, order);
    while (!steps.next().done);
    return this.observation();
  }

  private orderIn(text: string): Order {
    if (text === '') throw new BadInput('The line is empty; send one command, such as "wait".');
    if (/[\s,;*]/.test(text)) {
      throw new BadInput(`${quoted(text)} is not one command; send one a line, such as "wait".`);
    }
    return parseOrder(text, this.session.view.content);
  }

  /** An errand gives its own reasons for stopping, but none can begin once the game is over. */
  private whyNot(order: Order): string | null {
    const { session } = this;
    if (!isErrand(order)) return session.whyNot(order);
    return session.view.status === 'playing' ? null : session.whyNot({ type: 'wait' });
  }

  private error(kind: AgentError['kind'], error: string): AgentError {
    return { error, kind, legal: legalCommands(this.session.view).map(formatCommand) };
  }
}
