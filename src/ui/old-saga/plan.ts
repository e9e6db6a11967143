import type { Cell } from '../../core/grid';
import { stepsTo } from '../../game/advisor/trail';
import { whichWay } from '../../game/wording/names';
import type { GameController } from '../controller/game-controller';
import type { Pane } from '../drawing/canvas';
import { INK } from '../drawing/palette';
import { wrapSpans } from '../drawing/text';
import { seedAndRound } from '../panes/layout';
import { drawOverview } from '../panes/overview';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawHeader, drawHints, drawRule } from '../widgets/frame';
import { Menu, numbered, type MenuItem } from '../widgets/menu';

export interface Destination {
  id: string;
  name: string;
  cell: Cell;
  /** Who is there, or what it is good for. */
  there: string;
  prize?: string;
  guarded?: boolean;
  about: string[];
  go(): void;
}

const ABOUT_ROWS = 6;
const LIST_WIDTH = 80;

/** The run's plan: every place that is worth going to, with how far, who is there and the prize. */
export class PlanScreen implements Screen {
  private readonly menu: Menu;

  constructor(
    private readonly controller: GameController,
    private readonly destinations: readonly Destination[],
    selected: number,
  ) {
    const { app, session } = controller;
    const { view } = session;
    const ways = destinations.map(
      ({ cell }) => `${stepsTo(view, cell)} ${whichWay(view, cell).replace(/[ ()]/g, '')}`,
    );
    const itemOf = (destination: Destination, index: number): MenuItem => {
      const { name, there, prize = '', guarded, go } = destination;
      return {
        label: name.padEnd(16),
        detail: [
          ways[index]!.padStart(6).padEnd(8),
          [there.slice(0, 28).padEnd(29), guarded ? INK.text : INK.soft],
          [
            prize.padEnd(11),
            prize.startsWith('key') ? INK.heading : prize === 'relic' ? INK.magic : INK.soft,
          ],
        ],
        pick() {
          app.pop();
          go();
        },
      };
    };
    this.menu = new Menu(() => numbered(destinations.map(itemOf)));
    this.menu.index = selected;
  }

  draw(pane: Pane): void {
    const { view } = this.controller.session;
    const chosen = this.destinations[this.menu.index]!;
    const rows = Math.min(this.destinations.length, pane.height - ABOUT_ROWS - 4);
    drawHeader(pane, 'Where to?', seedAndRound(view));
    pane.text(22, 1, `${'Steps'.padEnd(8)}${'Who is there'.padEnd(29)}Prize`, INK.dim);
    this.menu.draw(pane.part(0, 2, LIST_WIDTH, rows));
    drawRule(pane.part(0, 0, LIST_WIDTH), rows + 2);
    const about = pane.part(1, rows + 3, LIST_WIDTH - 2, pane.height - rows - 4);
    const lines = [
      ...wrapSpans([[chosen.about[0] ?? '', INK.text]], about.width),
      ...chosen.about.slice(1).flatMap((words) => wrapSpans([[words, INK.soft]], about.width)),
    ];
    lines.forEach((line, y) => about.text(0, y, line));
    if (pane.width >= LIST_WIDTH + 40)
      drawOverview(
        pane.part(LIST_WIDTH + 1, 1, pane.width, pane.height - 2),
        view,
        () => {},
        chosen.cell,
      );
    drawHints(
      pane,
      [
        ['enter', 'go'],
        ['down', 'choose', '↑↓'],
        ['escape', 'back'],
      ],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    if (!this.menu.press(key) && (key === 'escape' || key === 'q')) this.controller.app.pop();
  }
}
