// One episode of `worldgame agent`, under any rules: every line gets exactly one answer.
import { BadInput } from '../../core/bad-input';
import { capitalised, counted, quoted } from '../../core/words';
import { Refused } from '../scripts/refused';
import type { AnySession } from '../sessions/engine';
import type { Observer, Observing } from './observer';

/** What every form of observation has. */
interface Feedback {
  reward: number;
  terminated: boolean;
  truncated: boolean;
  /** A 1 or a 0 for each of the fixed list of actions. */
  mask: string;
  legal?: string[];
}

interface AgentError {
  error: string;
  kind: 'malformed' | 'illegal';
  legal: string[];
}

export interface AgentOptions<T extends object, S> {
  observing: Observing<T, S>;
  /** Counted from the round in which the episode begins. */
  maxRounds?: number;
  hints?: boolean;
}

/** `S` is a kind of session, `O` what a line means under its rules, and `T` a form of observation. */
export abstract class Episode<S extends AnySession, O, T extends object> {
  private readonly observer: Observer<T>;
  private readonly maxRounds: number;
  private readonly began: { round: number; commands: number };
  /** Errands that came to nothing since the last move. They are masked, so that no policy loops on one. */
  private readonly futile = new Set<string>();

  constructor(
    readonly session: S,
    { observing, maxRounds = Infinity, hints }: AgentOptions<T, S>,
  ) {
    this.observer = observing(session, hints);
    this.maxRounds = maxRounds;
    this.began = { round: session.round, commands: session.commands.length };
  }

  /** The answer to `spec`. */
  abstract spec(): object;
  protected abstract takeReward(): number;
  /** The fixed list. */
  protected abstract actions(): readonly { word: string; order: O }[];
  protected abstract allows(order: O): boolean;
  protected abstract legalCommands(): string[];
  /** Throws BadInput. */
  protected abstract orderIn(word: string): O;
  /** Pauses after each step. Throws Refused, and then has changed nothing. */
  protected abstract begin(order: O): Iterator<unknown>;

  get played(): boolean {
    return this.session.commands.length > this.began.commands;
  }

  observation(): T & Feedback {
    const { terminated, truncated, observer } = this;
    const mask = this.mask();
    const feedback: Feedback = { reward: this.takeReward(), terminated, truncated, mask };
    const observation = Object.assign(observer.observe(), feedback);
    if (observer.listsErrands || (truncated && 'legal' in observation))
      observation.legal = this.legal(mask);
    return observation;
  }

  answer(line: string): (T & Feedback) | AgentError {
    const text = line.trim();
    try {
      if (!this.observer.hears?.(text)) this.play(text);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      return this.error(
        error instanceof Refused ? 'illegal' : 'malformed',
        capitalised(error.message),
      );
    }
    return this.observation();
  }

  error(kind: AgentError['kind'], error: string): AgentError {
    return { error, kind, legal: this.legal() };
  }

  private get terminated(): boolean {
    return this.session.view.status !== 'playing' && !this.session.oneUpLeft;
  }

  private get truncated(): boolean {
    return this.session.round - this.began.round >= this.maxRounds && !this.terminated;
  }

  private mask(): string {
    const actions = this.actions();
    if (this.truncated) return '0'.repeat(actions.length);
    let mask = '';
    for (const { word, order } of actions)
      mask += this.allows(order) && !this.futile.has(word) ? '1' : '0';
    return mask;
  }

  private legal(mask?: string): string[] {
    if (this.truncated) return [];
    if (!this.observer.listsErrands) return this.legalCommands();
    const allowed = mask ?? this.mask();
    return this.actions().flatMap(({ word }, index) => (allowed[index] === '1' ? [word] : []));
  }

  private play(text: string): void {
    const { session } = this;
    if (text === '') throw new BadInput('The line is empty; send one command, such as "wait".');
    if (/[\s,;*]/.test(text)) {
      throw new BadInput(`${quoted(text)} is not one command; send one a line, such as "wait".`);
    }
    const order = this.orderIn(text);
    if (this.truncated)
      throw new Refused(
        `This episode has had its ${counted(this.maxRounds, 'round')}; send reset.`,
      );
    const before = session.commands.length;
    const steps = this.begin(order);
    session.help.add('bot');
    while (!steps.next().done && !this.truncated);
    if (session.commands.length > before) this.futile.clear();
    else this.futile.add(text.toLowerCase());
  }
}
