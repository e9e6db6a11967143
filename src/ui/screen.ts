import type { Pane } from './drawing/canvas';
import type { Key } from './terminal/keys';

/** One layer of the app's stack. Only the top one gets input. */
export interface Screen {
  /** Whether the screen below shows around it. */
  readonly overlay?: boolean;
  draw(pane: Pane): void;
  press(key: Key): void;
  paste?(text: string): void;
  /** Called when it is taken off the stack, or the app closes. May return a line for the shell. */
  leave?(): string | void;
}
