import { advanceWatched, type Game } from '../../game/game';
import { cloneGame } from '../../game/snapshot';
import { viewOf } from '../../game/view/view';
import { Names } from '../../game/wording/names';
import { Log } from '../../play/log';
import type { App } from '../app';
import type { Pane } from '../canvas';
import { INK } from '../palette';
import { drawBoard } from '../panes/board';
import { layOutMap } from '../panes/layout';
import { drawRegister } from '../panes/log';
import { drawSidebar } from '../panes/sidebar';
import type { Screen } from '../screen';
import type { Key } from '../terminal/input';
import { drawHints } from '../widgets/frame';
import { Scroll } from '../widgets/scroll';

const ROUND_MS = 250;

/** A copy of a world, going on without its hero. */
export class WatchScreen implements Screen {
  private readonly game: Game;
  private readonly log: Log;
  private readonly register = new Scroll();
  private pause: (() => void) | null = null;

  constructor(
    private readonly app: App,
    original: Game,
  ) {
    this.game = cloneGame(original);
    this.log = new Log(new Names(this.game.world.content), this.game.mode.name);
  }

  draw(pane: Pane): void {
    const view = viewOf(this.game);
    const layout = layOutMap(pane, view);
    drawBoard(layout.board, view);
    drawSidebar(layout.sidebar, view);
    layout.goal.text(0, 0, 'The world goes on without you.', INK.key);
    drawRegister(layout.log, this.log.recent(Infinity, view.round), this.register);
    drawHints(
      pane,
      [
        [' ', this.pause ? 'pause' : 'play'],
        ['.', 'step'],
        ['pagedown', 'log'],
        ['escape', 'back'],
      ],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    const wasPlaying = this.pause !== null;
    this.leave();
    if (key === 'escape' || key === 'q') this.app.pop();
    else if (key === '.') this.step();
    else if (key !== ' ') this.register.press(key);
    else if (!wasPlaying) this.play();
  }

  leave(): void {
    this.pause?.();
    this.pause = null;
  }

  private step(): void {
    const events = advanceWatched(this.game);
    this.log.add(events.map((event) => ({ round: this.game.world.round, ...event })));
    this.register.first = 0;
  }

  private play(): void {
    this.step();
    this.pause = this.app.later(ROUND_MS, () => this.play());
  }
}
