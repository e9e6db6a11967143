import type { Bot } from '../bots/bot';
import { perilToConfirm } from '../game/advisor/peril';
import { describePeril } from '../game/wording/look';
import { Autosave } from '../play/autosave';
import { carryOut } from '../play/errands/errands';
import type { Order } from '../play/errands/orders';
import type { Session } from '../play/session';
import type { Command } from '../rules/commands';
import type { App } from './app';
import { confirm } from './screens/popup';

/** The pause between the steps of an errand, so that the eye can follow. */
const STEP_MS = 16;
const BOT_MS = 90;

/** A game on the screen: it carries out the player's orders, and keeps the autosave current. */
export class GameController {
  readonly autosave: Autosave;
  /** Called after every step, to put the right screen on top. */
  onStep: () => void = () => {};
  /** How many orders the player has given. */
  orders = 0;
  /** The place that he set out for and has not reached. */
  unfinished: string | null = null;
  private callOff: (() => void) | null = null;

  constructor(
    readonly app: App,
    readonly session: Session,
    loadedFrom?: string,
  ) {
    this.autosave = new Autosave(session, app.folders, loadedFrom);
  }

  /** Breaks off an errand. Returns whether there was one. */
  interrupt(): boolean {
    const { callOff } = this;
    this.callOff = null;
    callOff?.();
    return callOff !== null;
  }

  /** `arrived` is called when the order has run its course, but not if the player breaks it off. */
  order(order: Order, arrived?: () => void): void {
    this.orders++;
    this.pursue(carryOut(this.session, order), this.app.animated ? STEP_MS : null, arrived);
  }

  /** Lets a bot play until the game ends or a key takes over. */
  handTo(bot: Bot): void {
    const { session } = this;
    session.note('triumph', 'A bot is playing. Press any key to take over.');
    function* moves(): Generator<void, void> {
      for (yield; session.view.status === 'playing'; yield) {
        session.help.add('bot');
        session.send(bot(session.view));
      }
    }
    this.pursue(moves(), BOT_MS);
  }

  /** Without a pause, all the steps are taken at once. */
  private pursue(steps: Generator<void, void>, pauseMs: number | null, arrived?: () => void): void {
    this.interrupt();
    const proceed = (): void => {
      this.callOff = null;
      // Keys that come in a burst give the timer below no chance to run.
      this.autosave.writeIfDue();
      let done = steps.next().done;
      for (; !done && pauseMs === null; done = steps.next().done) this.autosave.writeIfDue();
      if (!done) this.callOff = this.app.later(pauseMs!, proceed);
      this.onStep();
      if (done) arrived?.();
      // After the frame, so that a key never waits for the disk.
      if (this.autosave.due) this.app.later(0, () => this.autosave.writeIfDue());
    };
    proceed();
  }

  /** Asks first if the order would leave the hero on a cell that is known to hurt badly. */
  orderWarily(order: Command): void {
    const peril = perilToConfirm(this.session.view, order);
    if (!peril) return this.order(order);
    const words = describePeril(peril, this.session.names);
    confirm(
      this.app,
      peril.fatal && peril.certain ? 'Certain death' : 'Really?',
      words,
      'Do it anyway',
      () => this.order(order),
    );
  }

  save(): void {
    if (this.autosave.write() === null)
      this.session.note('good', `Saved as ${this.autosave.name}.`);
  }

  end(): string | undefined {
    this.interrupt();
    return this.autosave.finish();
  }
}
