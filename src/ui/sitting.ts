import { printable } from '../core/words';
import { Autosave } from '../play/autosave';
import { carryOut } from '../play/errands';
import type { Order } from '../play/orders';
import type { Session } from '../play/session';
import { saveName } from '../storage/save-folder';
import type { App } from './app';

/** The pause between the steps of an errand, so that the eye can follow. */
const STEP_MS = 16;

/** A game on the screen: it carries out the player's orders, and keeps the autosave current. */
export class Sitting {
  readonly autosave: Autosave;
  /** Called after every step, to put the right screen on top. */
  onStep: () => void = () => {};
  private callOff: (() => void) | null = null;

  constructor(
    readonly app: App,
    readonly session: Session,
    loadedFrom?: string,
  ) {
    this.autosave = new Autosave(session, app.folders.saves, loadedFrom);
  }

  /** Breaks off an errand. Returns whether there was one. */
  interrupt(): boolean {
    const { callOff } = this;
    this.callOff = null;
    callOff?.();
    return callOff !== null;
  }

  order(order: Order): void {
    this.interrupt();
    const steps = carryOut(this.session, order);
    const proceed = (): void => {
      this.callOff = null;
      let done = steps.next().done;
      while (!done && !this.app.animated) done = steps.next().done;
      if (!done) this.callOff = this.app.later(STEP_MS, proceed);
      this.onStep();
      // After the frame, so that a key never waits for the disk.
      if (this.autosave.due) this.app.later(0, () => this.autosave.due && this.autosave.write());
    };
    proceed();
  }

  save(): void {
    if (this.autosave.write() === null)
      this.session.note('good', `Saved as ${saveName(this.autosave.file)}.`);
  }

  /** Saves what is not yet saved, and says how things stand. */
  end(): string | undefined {
    this.interrupt();
    const failure = this.autosave.unsaved > 0 ? this.autosave.write() : null;
    if (failure) return `The game was not saved. ${failure}`;
    if (this.session.view.status !== 'playing' || !this.autosave.exists) return undefined;
    return `Saved as ${printable(saveName(this.autosave.file))}. Go on with: worldgame --continue`;
  }
}
