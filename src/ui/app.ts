import type { AnyBot } from '../play/custom-bots/chosen-bot';
import type { AnySession } from '../play/sessions/engine';
import type { Folders } from '../storage/folders';
import { Notices } from './controller/notices';
import { Canvas, type Pane } from './drawing/canvas';
import { INK } from './drawing/palette';
import { wrap } from './drawing/text';
import type { Keymap } from './keys/keymap';
import { SpillGuard } from './keys/spill-guard';
import type { Preferences } from './preferences';
import type { Screen } from './screen';
import type { Wishes } from './screens/wishes';
import type { Input } from './terminal/keys';
import type { Terminal } from './terminal/terminal';
import { applyTheme } from './themes/theme';

const SMALLEST = { width: 80, height: 24 };
const INTERRUPTED = 130;

interface Exit {
  status?: number;
  error?: unknown;
  /** Lines to leave in the shell, such as where the game was saved. */
  farewells: string[];
}

function drawTooSmall(pane: Pane): void {
  const notice = `Too small: ${pane.width}x${pane.height}. Enlarge to ${SMALLEST.width}x${SMALLEST.height}, or q to quit.`;
  const lines = wrap(notice, pane.width);
  const middle = pane.centred(pane.width, lines.length);
  lines.forEach((line, y) => middle.centre(y, line, INK.warning));
}

/** A stack of screens on a terminal. It draws only when something has happened. */
export abstract class App {
  readonly closed: Promise<Exit>;
  /** Set by whoever owns the process. */
  suspend: () => void = () => {};

  readonly guard = new SpillGuard();
  readonly notices = new Notices();

  private readonly screens: Screen[] = [];
  private readonly timers = new Set<NodeJS.Timeout>();
  private finish: ((exit: Exit) => void) | null = null;

  constructor(
    readonly terminal: Terminal,
    readonly folders: Folders,
    readonly preferences: Preferences,
  ) {
    this.closed = new Promise((resolve) => (this.finish = resolve));
    terminal.onInput = (batch) =>
      this.act(() => {
        for (const input of this.guard.filter(batch)) this.handle(input);
      });
    terminal.onResize = () => this.redraw();
  }

  get animated(): boolean {
    return this.preferences.settings.animation;
  }

  get keys(): Keymap {
    return this.preferences.keys;
  }

  get top(): Screen | undefined {
    return this.screens.at(-1);
  }

  push(screen: Screen): void {
    this.screens.push(screen);
  }

  /** Leaving the last screen closes the app. */
  pop(): void {
    if (this.screens.length <= 1) this.close();
    else this.screens.pop()!.leave?.();
  }

  /** Pops whatever lies above a screen. */
  popTo(screen: Screen): void {
    while (this.screens.includes(screen) && this.top !== screen) this.pop();
  }

  /** Starts afresh from one screen. */
  reset(screen: Screen): void {
    for (const old of this.screens.splice(0).reverse()) old.leave?.();
    this.push(screen);
  }

  /** Screens lead to these two from all over, and so do it through the app. */
  abstract showTitle(wishes?: Wishes): void;
  /** A bundled bot must be one of the session's own rules. */
  abstract play(session: AnySession, loadedFrom?: string, bot?: AnyBot): void;

  /** Runs something that may change what is shown, and shows it. A bug in it closes the app. */
  act(action: () => void): void {
    try {
      if (this.finish) action();
      if (!this.finish) return;
      const canvas = this.paint();
      this.notices.draw(canvas);
      applyTheme(canvas, this.preferences.theme);
      this.terminal.show(canvas, this.preferences.theme.wideAmbiguous);
    } catch (error) {
      this.close({ error });
    }
  }

  redraw(): void {
    this.act(() => {});
  }

  /** Acts after a delay, unless the app has closed. Returns a function that calls it off. */
  later(ms: number, action: () => void): () => void {
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      this.act(action);
    }, ms);
    this.timers.add(timer);
    return () => {
      clearTimeout(timer);
      this.timers.delete(timer);
    };
  }

  /** Acts once something is ready. If it fails instead, the app closes with its error. */
  when(ready: Promise<unknown>, action: () => void): void {
    this.notices.expectAnswer();
    ready.then(
      () => this.act(action),
      (error: unknown) => this.close({ error }),
    );
  }

  close(exit: Omit<Exit, 'farewells'> = {}): void {
    const { finish } = this;
    if (!finish) return;
    this.finish = null;
    const farewells: string[] = [];
    try {
      for (const screen of this.screens.splice(0).reverse()) {
        const farewell = screen.leave?.();
        if (farewell) farewells.push(farewell);
      }
    } catch (error) {
      exit.error ??= error;
    }
    this.timers.forEach(clearTimeout);
    this.terminal.close();
    finish({ ...exit, farewells });
  }

  private get fits(): boolean {
    return this.terminal.width >= SMALLEST.width && this.terminal.height >= SMALLEST.height;
  }

  private paint(): Canvas {
    const canvas = new Canvas(this.terminal.width, this.terminal.height, this.preferences.theme);
    if (!this.fits) {
      drawTooSmall(canvas.whole());
      return canvas;
    }
    const base = this.screens.findLastIndex((screen) => !screen.overlay);
    for (const screen of this.screens.slice(Math.max(0, base))) {
      [canvas.hotspots, canvas.cursor] = [[], null];
      screen.draw(canvas.whole());
    }
    return canvas;
  }

  private handle(input: Input): void {
    if (!this.finish) return;
    const key = input.kind === 'key' ? input.key : null;
    if (key === 'ctrl-c') return this.close({ status: INTERRUPTED });
    if (key === 'ctrl-z') return this.suspend();
    this.notices.clear();
    // A screen that takes text has a use for every letter.
    if (key !== null && !this.top?.paste) this.notices.watch(key);
    if (!this.fits) return key === 'q' ? this.close() : undefined;
    if (input.kind === 'key') this.top?.press(input.key);
    else if (input.kind === 'paste') this.top?.paste?.(input.text);
    // An earlier input of the same batch may have changed what lies under the pointer.
    else this.paint().click(input.x, input.y, input.button);
  }
}
