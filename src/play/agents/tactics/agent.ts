// An episode of `worldgame agent` under rules 3.
import { legalWords } from '../../../game/tactics/observation';
import { refusalIn } from '../../../game/tactics/view';
import { Refused } from '../../refused';
import { isErrand } from '../../tactics/errands';
import { carryOutOrder, parseOrder, type Order } from '../../tactics/orders';
import type { TacticsSession } from '../../tactics/session';
import { Episode } from '../episode';
import type { Spec } from '../spec';
import { actionsOf, type Action } from './actions';

export class TacticsAgent<T extends object> extends Episode<TacticsSession, Order, T> {
  private paidFor = this.session.view.score;

  spec(): Pick<Spec, 'rules' | 'actions' | 'achievements'> {
    const { edition, achievements } = this.session.content;
    return {
      rules: edition,
      actions: this.actions().map(({ word }) => word),
      achievements: achievements.map(({ id }) => id),
    };
  }

  protected takeReward(): number {
    const reward = this.session.view.score - this.paidFor;
    this.paidFor += reward;
    return reward;
  }

  protected actions(): Action[] {
    return actionsOf(this.session.content);
  }

  protected allows(order: Order): boolean {
    return !refusalIn(this.session.view, isErrand(order) ? { type: 'wait' } : order);
  }

  protected legalCommands(): string[] {
    return legalWords(this.session.view);
  }

  protected orderIn(word: string): Order {
    return parseOrder(word, this.session.content);
  }

  protected begin(order: Order): Iterator<unknown> {
    const reason = this.session.whyNot(isErrand(order) ? { type: 'wait' } : order);
    if (reason) throw new Refused(reason);
    return carryOutOrder(this.session, order);
  }
}
