import { perilToConfirm } from '../../game/advisor/peril';
import { describeFutility } from '../../game/wording/costs';
import { describePeril } from '../../game/wording/look';
import type { AnyBot } from '../../play/custom-bots/chosen-bot';
import { carryOut } from '../../play/errands/errands';
import { isErrand, type Order } from '../../play/errands/orders';
import { Autosave } from '../../play/saving/autosave';
import type { Session } from '../../play/sessions/session';
import type { Command } from '../../rules/round/commands';
import type { App } from '../app';
import { confirm } from '../screens/popup';
import { Bookmark, type Undertaking } from './bookmark';
import { botMoves } from './bot-moves';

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
  private readonly bookmark = new Bookmark();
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

  /** The errand that was interrupted, while there is one to go on with. */
  get unfinished(): Undertaking | null {
    return this.callOff ? null : this.bookmark.open(this.session.view);
  }

  /**
   * `arrived` is called when the order has run its course, but not if the player breaks it off.
   * `place` is where it leads, if the order itself does not say.
   */
  order(order: Order, arrived?: () => void, place?: string): void {
    const { session, bookmark } = this;
    this.orders++;
    bookmark.hear(order);
    if (isErrand(order))
      bookmark.begin({ errand: order, arrived, place: 'place' in order ? order.place : place });
    function* steps(): Generator<void, void> {
      const stop = yield* carryOut(session, order);
      if (isErrand(order)) bookmark.end(order, stop);
    }
    this.pursue(steps(), this.app.animated ? STEP_MS : null, arrived);
  }

  resume(): void {
    const { unfinished } = this;
    if (unfinished) this.order(unfinished.errand, unfinished.arrived, unfinished.place);
  }

  /** Lets a bot play until the game ends, a key takes over, or it has `failed`. */
  handTo(bot: AnyBot, failed?: () => void): void {
    this.pursue(botMoves(this.session, bot, failed), BOT_MS);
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

  /** Asks first if the order would be wasted, or leave the hero on a cell that is known to hurt badly. */
  orderWarily(order: Command): void {
    const { view, names } = this.session;
    const peril = perilToConfirm(view, order);
    const words = peril ? describePeril(peril, names) : describeFutility(view, order, names);
    if (!words) return this.order(order);
    const title = peril?.fatal && peril.certain ? 'Certain death' : 'Really?';
    confirm(this.app, title, words, 'Do it anyway', () => this.order(order));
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
