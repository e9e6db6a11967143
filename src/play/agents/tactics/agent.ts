// An episode of `worldgame agent` under rules 3.
import { legalWords } from '../../../game/tactics/observation';
import { refusalIn } from '../../../game/tactics/view';
import { Refused } from '../../scripts/refused';
import { isErrand, whyNotBegin } from '../../tactics/errands';
import { carryOutOrder, parseOrder } from '../../tactics/orders';
import type { TacticsSession } from '../../tactics/session';
import { Episode } from '../episode';
import type { Spec } from '../spec';
import { layoutOf } from '../stat';
import { WINDOW_SIDE } from '../window';
import { actionsByWord, actionsOf, aimed, type Action } from './actions';
import { MARKS, windowLetters } from './compact-observer';
import { followRewards } from './rewards';
import { statsOf } from './stats';

export class TacticsAgent<T extends object> extends Episode<TacticsSession, Action['order'], T> {
  private readonly purse = followRewards(this.session);

  spec(): Spec & { marks: string[] } {
    const { content } = this.session;
    return {
      rules: content.edition,
      actions: this.actions().map(({ word }) => word),
      window: WINDOW_SIDE,
      letters: windowLetters(content),
      marks: Object.values(MARKS),
      ...layoutOf(statsOf(content)),
      achievements: content.achievements.map(({ id }) => id),
    };
  }

  protected takeReward(): number {
    return this.purse.take();
  }

  protected actions(): Action[] {
    return actionsOf(this.session.content);
  }

  protected allows(order: Action['order']): boolean {
    const { session } = this;
    const meant = aimed(session.view.known, order);
    if (typeof meant === 'string') return false;
    return !(isErrand(meant) ? whyNotBegin(session, meant) : refusalIn(session.view, meant));
  }

  protected legalCommands(): string[] {
    return legalWords(this.session.view);
  }

  protected orderIn(word: string): Action['order'] {
    const { content } = this.session;
    return actionsByWord(content).get(word.toLowerCase())?.order ?? parseOrder(word, content);
  }

  protected begin(order: Action['order']): Iterator<unknown> {
    const { session } = this;
    const meant = aimed(session.view.known, order);
    if (typeof meant === 'string') throw new Refused(meant);
    const reason = isErrand(meant) ? whyNotBegin(session, meant) : session.whyNot(meant);
    if (reason) throw new Refused(reason);
    return carryOutOrder(session, meant);
  }
}
