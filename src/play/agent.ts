// One episode of `worldgame agent`: every line gets exactly one answer.
import { BadInput } from '../core/bad-input';
import { capitalised, counted, quoted } from '../core/words';
import { formatCommand } from '../game/command-text';
import { legalCommands } from '../game/view/legal';
import { actionsByWord, actionsOf, aimed, canTake, type Action } from './agents/actions';
import { fullObserver, type FullObservation } from './agents/full-observer';
import type { Observer, Observing } from './agents/observer';
import { Progress } from './agents/progress';
import { carryOut } from './errands/errands';
import { isErrand, parseOrder, type Order } from './errands/orders';
import type { Session } from './session';

/** What every form of observation has. */
export interface Feedback {
  reward: number;
  terminated: boolean;
  truncated: boolean;
  /** A 1 or a 0 for each of the fixed list of actions. */
  mask: string;
  legal?: string[];
}

export interface AgentError {
  error: string;
  kind: 'malformed' | 'illegal';
  legal: string[];
}

export interface AgentOptions<T extends object> {
  observing: Observing<T>;
  /** Counted from the round in which the episode begins. */
  maxRounds?: number;
}

export class Agent<T extends object = FullObservation> {
  private readonly observer: Observer<T>;
  private readonly progress: Progress;
  private readonly maxRounds: number;
  private readonly began: { round: number; commands: number };
  /** Errands that came to nothing since the last move. They are masked, so that no policy loops on one. */
  private readonly futile = new Set<Action>();

  constructor(
    readonly session: Session,
    options?: AgentOptions<T>,
  ) {
    this.observer = (options?.observing ?? (fullObserver as Observing<T>))(session);
    this.progress = new Progress(session);
    this.maxRounds = options?.maxRounds ?? Infinity;
    this.began = { round: session.game.world.round, commands: session.commands.length };
  }

  get played(): boolean {
    return this.session.commands.length > this.began.commands;
  }

  observation(): T & Feedback {
    const { terminated, truncated, observer } = this;
    const mask = this.mask();
    const feedback: Feedback = { reward: this.progress.takeReward(), terminated, truncated, mask };
    const observation = Object.assign(observer.observe(), feedback);
    if (observer.listsErrands || (truncated && 'legal' in observation))
      observation.legal = this.legal(mask);
    return observation;
  }

  answer(line: string): (T & Feedback) | AgentError {
    const text = line.trim();
    if (this.observer.hears?.(text)) return this.observation();
    const action = actionsByWord(this.session.game.world.content).get(text.toLowerCase());
    let order: Action['order'];
    try {
      order = action?.order ?? this.orderIn(text);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      return this.error('malformed', capitalised(error.message));
    }
    if (this.truncated) {
      return this.error(
        'illegal',
        `This episode has had its ${counted(this.maxRounds, 'round')}; send reset.`,
      );
    }
    const meant = order.type === 'toss' ? aimed(this.session.view, order.item) : order;
    if (!meant)
      return this.error('illegal', 'You have none of that, or nobody is in reach of a throw.');
    const reason = this.whyNot(meant);
    if (reason) return this.error('illegal', reason);
    if (this.play(meant)) this.futile.clear();
    else if (action) this.futile.add(action);
    return this.observation();
  }

  error(kind: AgentError['kind'], error: string): AgentError {
    return { error, kind, legal: this.legal() };
  }

  private get terminated(): boolean {
    const { view } = this.session;
    return view.status !== 'playing' && view.refusal({ type: 'oneup' }) !== null;
  }

  private get truncated(): boolean {
    return this.session.game.world.round - this.began.round >= this.maxRounds && !this.terminated;
  }

  private mask(): string {
    const { view } = this.session;
    const actions = actionsOf(view.content);
    if (this.truncated) return '0'.repeat(actions.length);
    let mask = '';
    for (const action of actions)
      mask += canTake(this.session, action) && !this.futile.has(action) ? '1' : '0';
    return mask;
  }

  private legal(mask?: string): string[] {
    const { view } = this.session;
    if (this.truncated) return [];
    if (!this.observer.listsErrands) return legalCommands(view).map(formatCommand);
    const allowed = mask ?? this.mask();
    return actionsOf(view.content).flatMap(({ word }, index) =>
      allowed[index] === '1' ? [word] : [],
    );
  }

  /** Returns whether it came to a move. */
  private play(order: Order): boolean {
    const { session } = this;
    const before = session.commands.length;
    session.help.add('bot');
    const steps = carryOut(session, order);
    while (!steps.next().done && !this.truncated);
    return session.commands.length > before;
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
}
