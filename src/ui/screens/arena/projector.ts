import type { Link } from '../../../arena/link';
import type { App } from '../../app';
import type { Pane } from '../../drawing/canvas';
import { INK } from '../../drawing/palette';
import type { Screen } from '../../screen';
import type { Key } from '../../terminal/keys';
import { drawHints, drawRule } from '../../widgets/frame';
import { Scroll } from '../../widgets/scroll';
import { BIG_CLOCK_HEIGHT, drawBigClock } from './big-clock';
import { Live } from './live';
import { clockFace, drawFeed, drawTop, headline, splitBody } from './panes';
import { drawStandings } from './standings';

const REFRESH_MS = 500;
/** From this height, there is room for the big clock during play too. */
const TALL = 36;

/** The leaderboard and the feed, for a room to look up at. */
export class ProjectorScreen implements Screen {
  private readonly live: Live;
  private readonly scroll = new Scroll();

  constructor(
    private readonly app: App,
    link: Link,
    private readonly url: string,
  ) {
    this.live = new Live(app, link, () => REFRESH_MS);
  }

  draw(pane: Pane): void {
    const { board, feed } = this.live;
    drawTop(pane, this.live, this.url);
    let top = 2;
    if (board?.secondsLeft && (board.status === 'waiting' || pane.height >= TALL)) {
      drawBigClock(pane.part(0, top + 1), clockFace(board.secondsLeft), headline(board)[1]);
      top += BIG_CLOCK_HEIGHT + 2;
      drawRule(pane, top++);
    }
    const ranking = board?.ranking ?? [];
    const body = splitBody(pane.part(0, top, pane.width, pane.height - top - 2), ranking.length);
    drawStandings(body.standings, ranking, this.scroll.window(ranking, body.standings.height - 1));
    drawFeed(body.feed, feed);
    if (board?.status !== 'over') {
      pane.centre(pane.height - 2, ['To play:  ', [`curl ${this.url}`, INK.bright]], INK.soft);
    }
    drawHints(
      pane,
      [
        ['down', 'scroll', '↑↓'],
        ['pagedown', 'next page'],
        ['home', 'top'],
        ['q', 'quit'],
      ],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    if (key === 'q' || key === 'escape') this.app.pop();
    else this.scroll.press(key);
  }

  leave(): void {
    this.live.stop();
  }
}
