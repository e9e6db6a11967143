import { NOWHERE, type Cell } from '../../core/grid';
import { fireFrom } from '../../game/advisor/fire';
import type { View } from '../../game/view/view';
import { describeCell } from '../../game/wording/look';
import type { App } from '../app';
import type { Pane } from '../drawing/canvas';
import { INK } from '../drawing/palette';
import { wrap } from '../drawing/text';
import { drawBoard } from '../panes/board';
import { layOutMap } from '../panes/layout';
import { isHerb } from '../panes/marks';
import { drawSidebar } from '../panes/sidebar';
import { TINTS } from '../panes/tints';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawHints, type Hint } from '../widgets/frame';

const NEARBY = 12;

/** Points at a cell and says what is there. With a question, it also chooses the cell. */
export class CursorScreen implements Screen {
  private cell: Cell;

  constructor(
    private readonly app: App,
    private readonly view: View,
    private readonly question: string | null,
    private readonly choose: (cell: Cell) => void,
    start?: Cell,
  ) {
    const { grid } = view.map;
    this.cell = start ?? view.hero?.cell ?? grid.cell(grid.width >> 1, grid.height >> 1);
  }

  /** What is worth pointing at: enemies first, then other dangers, then the rest but for weeds. */
  static targets({ map, hero }: View): Cell[] {
    const rank = ({ aim, danger }: { aim: string | null; danger: string }): number =>
      aim ? 0 : danger === 'attacks' ? 1 : danger === 'none' ? 3 : 2;
    const sightings = map
      .sightings(hero?.cell ?? 0, NEARBY)
      .filter(({ species }) => !isHerb(species))
      .sort((a, b) => rank(a) - rank(b));
    return [...sightings, ...map.finds(), ...map.crops()]
      .map(({ cell }) => cell)
      .filter((cell) => map.inSight(cell));
  }

  draw(pane: Pane): void {
    const { view, question } = this;
    const layout = layOutMap(pane, view);
    const point = (cell: Cell): void => (question ? this.finish(cell) : void (this.cell = cell));
    const burnt = fireFrom(view, [this.cell]);
    drawBoard(layout.board, view, {
      cursor: this.cell,
      onClick: point,
      highlight: (cell) => (burnt.has(cell) ? TINTS.wouldBurn : undefined),
    });
    drawSidebar(layout.sidebar, view, point);
    const { title, outcome, about } = describeCell(view, this.cell);
    const { x, y } = view.map.grid.point(this.cell);
    layout.goal.text(0, 0, [
      [question ? `${question} ` : '', INK.key],
      [title, INK.bright],
      [`  ${x},${y}`, INK.dim],
    ]);
    const odds = outcome ? wrap(outcome, layout.log.width) : [];
    [...odds, ...wrap(about, layout.log.width)].forEach((line, row) => {
      layout.log.text(0, row, line, row < odds.length ? INK.warning : INK.soft);
    });
    const choosing: Hint[] = question ? [['enter', 'choose']] : [];
    drawHints(
      pane,
      [['', 'point', '←↑↓→'], ['tab', 'next thing'], ...choosing, ['escape', 'back']],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    const { keys } = this.app;
    const direction = keys.directionOf(key);
    const next = direction ? this.view.map.grid.toward(this.cell, direction) : NOWHERE;
    if (next !== NOWHERE) this.cell = next;
    else if (key === 'tab' || key === 'shift-tab' || keys.intentOf(key) === 'look')
      this.cycle(key === 'shift-tab' ? -1 : 1);
    else if (key === 'enter') this.finish(this.cell);
    else if (key === 'escape' || key === 'q') this.app.pop();
  }

  private cycle(by: number): void {
    const targets = CursorScreen.targets(this.view);
    this.cell = targets.at((targets.indexOf(this.cell) + by) % targets.length) ?? this.cell;
  }

  private finish(cell: Cell): void {
    this.app.pop();
    this.choose(cell);
  }
}

export function openLook(app: App, view: View, cell?: Cell): void {
  app.push(new CursorScreen(app, view, null, () => {}, cell ?? CursorScreen.targets(view)[0]));
}
