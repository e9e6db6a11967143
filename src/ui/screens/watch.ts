import { clamp } from '../../core/arithmetic';
import { areaChart } from '../../core/charts';
import { OFFSETS, type Cell, type Direction } from '../../core/grid';
import { advanceWatched, type Game } from '../../game/game';
import { cloneGame } from '../../game/snapshots/snapshot';
import { viewOf } from '../../game/view/view';
import { Names } from '../../game/wording/names';
import { Log } from '../../play/sessions/log';
import { History } from '../../play/sim/history';
import { add } from '../../rules/ecology/adding';
import type { GameEvent } from '../../rules/round/events';
import type { App } from '../app';
import type { Pane } from '../drawing/canvas';
import { INK } from '../drawing/palette';
import { drawBoard } from '../panes/board';
import { layOutMap } from '../panes/layout';
import { drawRegister } from '../panes/log';
import { speciesTile } from '../panes/marks';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawHints } from '../widgets/frame';
import { Playback } from '../widgets/playback';
import { Scroll } from '../widgets/scroll';
import { chooseSpecies } from './add';
import { CursorScreen } from './cursor';

const PAN_CELLS = 4;
const NAME_WIDTH = 13;
const TALLEST_CHART = 3;

/** Each species with its count and its chart, which stands below it if there is room. */
function drawCensus(pane: Pane, { trends }: History): void {
  const tall = clamp(Math.floor(pane.height / trends.length) - 1, 0, TALLEST_CHART);
  const digits = Math.max(3, ...trends.map(({ high }) => `${high}`.length));
  trends.forEach(({ species, population, samples, high }, index) => {
    const block = pane.part(0, index * (tall + 1), pane.width, tall + 1);
    const tile = speciesTile(species);
    const name = block.part(0, 0, tall > 0 ? block.width - digits - 1 : NAME_WIDTH);
    name.text(0, 0, [[tile.glyph, tile], species.name], population.count > 0 ? INK.text : INK.dim);
    block.right(0, `${population.count}`, INK.soft);
    const chart =
      tall > 0
        ? block.part(2, 1)
        : block.part(NAME_WIDTH + 1, 0, block.width - NAME_WIDTH - digits - 2);
    areaChart(samples, chart.width, chart.height, Math.max(1, high)).forEach((row, y) =>
      chart.text(0, y, row, { fg: species.colour }),
    );
  });
}

/** A copy of a world, going on without its hero. */
export class WatchScreen implements Screen {
  private readonly game: Game;
  private readonly log: Log;
  private readonly history: History;
  private readonly register = new Scroll();
  private readonly playback: Playback;
  private readonly lastRound: number;
  private focus: Cell;
  /** Half of what the last frame showed of the board, in cells. */
  private margin = { x: 0, y: 0 };
  private notice = '';

  /** With a plan it starts at once, and pauses after that many rounds. */
  constructor(
    private readonly app: App,
    original: Game,
    plan?: { rounds: number },
  ) {
    this.game = cloneGame(original);
    const { world, mode } = this.game;
    const { grid } = world.board;
    this.log = new Log(new Names(world.content), mode.name);
    this.history = new History(world);
    this.focus = world.hero?.body.cell ?? grid.cell(grid.width >> 1, grid.height >> 1);
    this.lastRound = world.round + (plan?.rounds ?? Infinity);
    this.playback = new Playback(app, () => this.step());
    if (plan?.rounds) this.playback.play();
  }

  draw(pane: Pane): void {
    const view = viewOf(this.game);
    const layout = layOutMap(
      pane,
      view,
      this.game.world.places.length > 0 ? 'The Valley' : 'The Meadow',
    );
    this.margin = { x: layout.board.width >> 2, y: layout.board.height >> 1 };
    drawBoard(layout.board, view, { focus: this.focus, onClick: (cell) => this.offerToAdd(cell) });
    drawCensus(layout.sidebar, this.history);
    layout.goal.text(0, 0, this.notice || 'The world goes on without you.', INK.key);
    layout.goal.right(0, `${this.playback.state} `, INK.soft);
    drawRegister(layout.log, this.log.recent(Infinity, view.round), this.register);
    drawHints(
      pane,
      [
        ...this.playback.hints,
        [this.app.keys.keyOf('add'), 'add'],
        [this.app.keys.keyOf('look'), 'look'],
        ['', 'pan', '←↑↓→'],
        ['escape', 'back'],
        ['pagedown', 'log'],
      ],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    const { app } = this;
    const [direction, intent] = [app.keys.directionOf(key), app.keys.intentOf(key)];
    this.notice = '';
    if (key === 'escape' || key === 'q') app.pop();
    else if (this.playback.press(key)) return;
    else if (direction) this.pan(direction);
    else if (intent === 'add') this.point('Add an organism on:', (cell) => this.offerToAdd(cell));
    else if (intent === 'look') this.point(null, () => {});
    else this.register.press(key);
  }

  leave(): void {
    this.playback.pause();
  }

  /** The focus starts from the middle of what is shown, so that every press moves the view. */
  private pan(direction: Direction): void {
    const { grid } = this.game.world.board;
    const along = (axis: 'x' | 'y', side: number): number => {
      const margin = Math.min(this.margin[axis], (side - 1) >> 1);
      const shown = clamp(grid[axis](this.focus), margin, side - 1 - margin);
      return clamp(shown + PAN_CELLS * OFFSETS[direction][axis], 0, side - 1);
    };
    this.focus = grid.cell(along('x', grid.width), along('y', grid.height));
  }

  private point(question: string | null, then: (cell: Cell) => void): void {
    this.playback.pause();
    const choose = (cell: Cell): void => then((this.focus = cell));
    this.app.push(new CursorScreen(this.app, viewOf(this.game), question, choose, this.focus));
  }

  private offerToAdd(cell: Cell): void {
    const { world } = this.game;
    this.playback.pause();
    this.notice = world.board.free(cell) ? '' : 'That cell is not free.';
    if (this.notice) return;
    chooseSpecies(this.app, world.content, world.board.grid.point(cell), (command) => {
      world.events = [];
      add.perform?.(world, command);
      this.note(world.events);
      world.events = null;
    });
  }

  private note(events: GameEvent[]): void {
    this.log.add(events.map((event) => ({ round: this.game.world.round, ...event })));
    this.register.first = 0;
  }

  private step(): boolean {
    this.note(advanceWatched(this.game));
    const {
      chooser,
      world: { round },
    } = this.game;
    this.log.add(
      (chooser?.takeRemarks() ?? []).map((text) => ({ round, type: 'note', tone: 'speech', text })),
    );
    this.history.record();
    return this.game.world.round !== this.lastRound;
  }
}
