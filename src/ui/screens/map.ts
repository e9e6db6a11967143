import type { Cell } from '../../core/grid';
import { describeGoal } from '../../game/wording/goal';
import type { Pane } from '../canvas';
import { directionOf, intentOf, type Intent } from '../keymap';
import { INK } from '../palette';
import { drawBoard } from '../panes/board';
import { layOutMap } from '../panes/layout';
import { drawLog, drawRegister } from '../panes/log';
import { drawSidebar } from '../panes/sidebar';
import type { Screen } from '../screen';
import type { Sitting } from '../sitting';
import type { Key } from '../terminal/input';
import { drawHints, type Hint } from '../widgets/frame';
import { Scroll } from '../widgets/scroll';
import { chooseCellToAddOn, offerToAdd } from './add';
import { openPack } from './pack';
import { openTravel } from './travel';

const ACTS: Partial<Record<Intent, (sitting: Sitting) => void>> = {
  wait: (sitting) => sitting.order({ type: 'wait' }),
  burn: (sitting) => sitting.order({ type: 'burn' }),
  rest: (sitting) => sitting.order({ type: 'rest' }),
  explore: (sitting) => sitting.order({ type: 'explore' }),
  travel: openTravel,
  pack: openPack,
  add: chooseCellToAddOn,
};

const MOVE: Hint = ['', 'move', '←↑↓→'];
const VALLEY_HINTS: Hint[] = [
  MOVE,
  ['t', 'travel'],
  ['o', 'explore'],
  ['r', 'rest'],
  ['s', 'burn'],
  ['i', 'pack'],
];
const MEADOW_HINTS: Hint[] = [
  MOVE,
  ['.', 'wait'],
  ['S', 'burn'],
  ['a', 'add'],
  ['pagedown', 'log'],
];
const LOG_KEYS = ['pageup', 'pagedown', 'wheel-up', 'wheel-down'];

/** The board, the sidebar and the log. */
export class MapScreen implements Screen {
  private readonly register = new Scroll();

  constructor(
    private readonly sitting: Sitting,
    private readonly pressHint: (key: Key) => void,
  ) {
    sitting.session.listen(() => (this.register.first = 0));
  }

  draw(pane: Pane): void {
    const { view, log } = this.sitting.session;
    const layout = layOutMap(pane, view);
    drawBoard(layout.board, view, { onClick: (cell) => this.click(cell) });
    drawSidebar(layout.sidebar, view);
    layout.goal.text(0, 0, describeGoal(view), INK.key);
    if (view.champion) {
      drawLog(layout.log, log, view.round);
    } else if (drawRegister(layout.log, log.recent(Infinity, view.round), this.register) > 0) {
      pane.right(layout.goal.top - 1, ' more in the log: PgDn ', INK.soft);
    }
    const hints = view.champion ? VALLEY_HINTS : MEADOW_HINTS;
    drawHints(pane, [...hints, ['?', 'help'], ['q', 'quit']], this.pressHint);
  }

  press(key: Key): void {
    const direction = directionOf(key);
    const intent = intentOf(key);
    if (LOG_KEYS.includes(key)) this.register.press(key);
    else if (direction) this.sitting.order({ type: 'move', direction });
    else if (intent) ACTS[intent]?.(this.sitting);
  }

  private click(cell: Cell): void {
    const { view, game } = this.sitting.session;
    if (this.sitting.interrupt()) return;
    if (game.mode.commands.includes('add')) offerToAdd(this.sitting, cell);
    else this.sitting.order({ type: 'goto', ...view.map.grid.point(cell) });
  }
}
