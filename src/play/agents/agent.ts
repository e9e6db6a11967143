// An episode of `worldgame agent` under rules 1 or 2.
import { formatCommand } from '../../game/notation/command-text';
import { legalCommands } from '../../game/view/legal';
import { carryOut } from '../errands/errands';
import { isErrand, parseOrder, type Order } from '../errands/orders';
import { Refused } from '../scripts/refused';
import type { Session } from '../sessions/session';
import { actionsByWord, actionsOf, aimed, canTake, type Action } from './actions';
import { Episode, type AgentOptions } from './episode';
import { fullObserver, type FullObservation } from './full-observer';
import type { Observing } from './observer';
import { Progress } from './progress';
import { specOf, type Spec } from './spec';

export class Agent<T extends object = FullObservation> extends Episode<
  Session,
  Action['order'],
  T
> {
  private readonly progress: Progress;

  constructor(session: Session, options?: AgentOptions<T, Session>) {
    super(session, { ...options, observing: options?.observing ?? (fullObserver as Observing<T>) });
    this.progress = new Progress(session);
  }

  spec(): Spec {
    return specOf(this.session.content);
  }

  protected takeReward(): number {
    return this.progress.takeReward();
  }

  protected actions(): Action[] {
    return actionsOf(this.session.content);
  }

  protected allows(order: Action['order']): boolean {
    return canTake(this.session, order);
  }

  protected legalCommands(): string[] {
    return legalCommands(this.session.view).map(formatCommand);
  }

  protected orderIn(word: string): Action['order'] {
    const { content } = this.session.view;
    return actionsByWord(content).get(word.toLowerCase())?.order ?? parseOrder(word, content);
  }

  protected begin(order: Action['order']): Iterator<unknown> {
    const meant = order.type === 'toss' ? aimed(this.session.view, order.item) : order;
    if (!meant) throw new Refused('You have none of that, or nobody is in reach of a throw.');
    const reason = this.whyNot(meant);
    if (reason) throw new Refused(reason);
    return carryOut(this.session, meant);
  }

  /** An errand gives its own reasons for stopping, but none can begin once the game is over. */
  private whyNot(order: Order): string | null {
    const { session } = this;
    if (!isErrand(order)) return session.whyNot(order);
    return session.view.status === 'playing' ? null : session.whyNot({ type: 'wait' });
  }
}
