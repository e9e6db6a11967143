import { OFFSETS, type Point } from '../../../core/grid';
import { verdictOf, type Match } from '../../../play/life/match';
import { wrapped } from '../../../rules/lifeforms/actions';
import { BLANK_MEMORY } from '../../../rules/lifeforms/mind';
import type { Individual } from '../../../rules/lifeforms/pasture';
import type { App } from '../../app';
import type { Pane } from '../../drawing/canvas';
import { INK } from '../../drawing/palette';
import { wrap, type Text } from '../../drawing/text';
import type { Screen } from '../../screen';
import type { Key } from '../../terminal/keys';
import { drawHeader, drawHints, drawRule, type Hint } from '../../widgets/frame';
import { Playback } from '../../widgets/playback';
import { Pager } from '../pager';
import { drawField, grassShades, scaleFor } from './field';
import { drawPopulations } from './populations';
import { hurry } from './running';

const NARROWEST_SIDEBAR = 34;
const INSPECTOR_ROWS = 5;
const KEPT_LINES = 500;
const HINTS: Hint[] = [
  ['tab', 'inspect'],
  ['c', 'console'],
  ['e', 'to the end'],
  ['escape', 'back'],
];

/** A match as it happens. */
export class MatchScreen implements Screen {
  private readonly playback: Playback;
  private readonly printed: string[] = [];
  private cursor: Point | undefined;
  /** The cursor keeps to this individual while it lives. */
  private followed: Individual | undefined;
  private stopHurrying: (() => void) | undefined;

  constructor(
    private readonly app: App,
    private readonly match: Match,
  ) {
    // A watcher reads the newest lines, so old ones give way and none are held back.
    match.listen((line) => {
      if (this.printed.push(line) > KEPT_LINES) this.printed.shift();
    }, Infinity);
    this.playback = new Playback(app, () => match.step() && !match.over);
    if (app.animated) this.playback.play();
  }

  draw(pane: Pane): void {
    const { match, followed } = this;
    const { pasture, settings } = match;
    if (followed) this.cursor = { x: followed.x, y: followed.y };
    const pace = match.over ? 'over' : this.stopHurrying ? 'hurrying' : this.playback.state;
    const title = match.over ? verdictOf(match) : 'Lifeforms';
    drawHeader(
      pane,
      title,
      `step ${pasture.step}/${settings.steps} · ${pace} · seed ${settings.seed}`,
    );
    drawRule(pane, 1);

    const body = pane.part(1, 2, pane.width - 2, pane.height - 4);
    const room = body.width - NARROWEST_SIDEBAR - 2;
    const width = Math.min(room, 2 * pasture.width * scaleFor(match, room, body.height));
    drawField(body.part(0, 0, width), match, this.cursor, (at) => this.point(at));
    const sidebar = body.part(width + 2, 0);
    const split = sidebar.height - INSPECTOR_ROWS - 1;
    drawPopulations(sidebar.part(0, 0, sidebar.width, split), match);
    drawRule(sidebar, split);
    this.inspection(sidebar).forEach((line, y) => sidebar.text(0, split + 1 + y, line));
    const [fault] = this.faults();
    const notice = pane.part(1, pane.height - 2, pane.width - 2, 1);
    notice.text(0, 0, fault ?? this.printed.at(-1) ?? '', fault ? INK.warning : INK.soft);
    drawHints(pane, [...this.playback.hints, ...HINTS], (key) => this.press(key));
  }

  press(key: Key): void {
    const direction = this.app.keys.directionOf(key);
    if (key === 'escape' || key === 'q') this.app.pop();
    else if (key === 'tab' || key === 'shift-tab') this.followNext(key === 'tab' ? 1 : -1);
    else if (key === 'c') this.openConsole();
    else if (direction) this.nudge(OFFSETS[direction]);
    else if (key === 'e') {
      this.leave();
      this.stopHurrying = hurry(this.app, this.match);
    } else if (this.stopHurrying) this.leave();
    else this.playback.press(key);
  }

  leave(): void {
    this.playback.pause();
    this.stopHurrying?.();
    this.stopHurrying = undefined;
  }

  private faults(): string[] {
    return this.match.contestants.flatMap(({ faults }) => faults.lines());
  }

  private point(at: Point): void {
    this.cursor = at;
    this.followed = this.match.pasture.occupant(at.x, at.y);
  }

  /** The offset is the screen's, on which y grows downward. */
  private nudge(offset: Point): void {
    const { width, height } = this.match.pasture;
    const { x, y } = this.cursor ?? { x: width >> 1, y: height >> 1 };
    this.point({ x: wrapped(x + offset.x, width), y: wrapped(y - offset.y, height) });
  }

  private followNext(by: number): void {
    const { individuals } = this.match.pasture;
    const now = this.followed ? individuals.indexOf(this.followed) : -1;
    this.followed = individuals[now < 0 ? 0 : wrapped(now + by, individuals.length)];
  }

  private inspection({ width, display }: Pane): Text[] {
    const { cursor, followed } = this;
    const { pasture } = this.match;
    if (!cursor) {
      const shades = grassShades(display).flatMap((grass) => [
        ` ${grass.from}`,
        [grass.glyph.repeat(2), grass] as const,
      ]);
      const help =
        'Each letter is an individual. To inspect one, click it, or use Tab or the arrows.';
      return [
        ['Grass from', ...shades],
        ...wrap(help, width).map((line): Text => [[line, INK.dim]]),
      ];
    }
    const place = `Cell ${cursor.x},${cursor.y}: grass ${pasture.greenness(cursor.x, cursor.y)}`;
    const shown = followed ?? pasture.occupant(cursor.x, cursor.y);
    if (!shown) return [place];
    const name: Text = [[shown.name, INK.bright], shown.alive ? '' : ' has died'];
    if (!shown.alive) return [name, place];
    return [
      name,
      `Energy ${shown.energy}, age ${pasture.step - shown.born}`,
      `Last action: ${shown.lastAction || 'none'}`,
      place,
      `Memory: ${shown.memory ?? BLANK_MEMORY}`,
    ];
  }

  private openConsole(): void {
    this.leave();
    const all = [...this.printed, ...this.faults()];
    const lines = all.length > 0 ? all : ['No species has printed anything, or made a fault.'];
    const wrappedLines = (width: number): Text[] => lines.flatMap((line) => wrap(line, width));
    this.app.push(new Pager(this.app, 'Console and faults', wrappedLines, 'end'));
  }
}
