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
import { Playback } from '../widgets/playback';
import { Scroll } from '../widgets/scroll';

/** A copy of a world, going on without its hero. */
export class WatchScreen implements Screen {
  private readonly game: Game;
  private readonly log: Log;
  private readonly register = new Scroll();
  private readonly playback: Playback;

  constructor(
    private readonly app: App,
    original: Game,
  ) {
    this.playback = new Playback(app, () => this.step());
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
    drawHints(pane, [...this.playback.hints, ['pagedown', 'log'], ['escape', 'back']], (key) =>
      this.press(key),
    );
  }

  press(key: Key): void {
    if (key === 'escape' || key === 'q') this.app.pop();
    else if (!this.playback.press(key)) this.register.press(key);
  }

  leave(): void {
    this.playback.pause();
  }

  private step(): boolean {
    const events = advanceWatched(this.game);
    this.log.add(events.map((event) => ({ round: this.game.world.round, ...event })));
    this.register.first = 0;
    return true;
  }
}
