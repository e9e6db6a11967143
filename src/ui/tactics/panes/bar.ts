// The rows of keys under the log. They grow with the hero's relics, so that no action is ever left out.
import { isChaser, isMonster } from '../../../rules/tactics/model/actors';
import type { State } from '../../../rules/tactics/model/state';
import type { Pane } from '../../drawing/canvas';
import { FILL } from '../../drawing/palette';
import type { Keymap } from '../../keys/keymap';
import type { Key } from '../../terminal/keys';
import { drawEntries, entriesOf, inRows, type Entry } from './actions';

/** The columns that are allowed for an action, and kept for the hints, where they share a row. */
const ROOM = { entry: 15, hints: 34 };

export class Bar {
  private readonly rows: Entry[][];
  /** Those that share the last row with the hints. */
  private readonly shared: Entry[];
  /** What is left of the screen for `drawGame`, which itself keeps two rows free. */
  readonly above: Pane;

  constructor(
    private readonly pane: Pane,
    private readonly known: State,
    keys: Keymap,
  ) {
    const { main, extra } = entriesOf(known, keys);
    const shares = extra.length * ROOM.entry + ROOM.hints <= pane.width;
    const alone = !known.actors.some((actor) => isMonster(actor) || isChaser(actor));
    this.rows = [main, shares ? [] : extra].flatMap((each) => inRows(each, known, pane.width));
    this.shared = shares ? extra.filter(({ does }) => !alone || typeof does === 'string') : [];
    this.above = pane.part(0, 0, pane.width, pane.height - this.rows.length + 1);
  }

  /** Returns what is left of the last row. */
  draw(press: (key: Key) => void, chosen?: Key): Pane {
    const { pane, rows, known } = this;
    const line = (y: number): Pane => pane.row(this.above.height - 2 + y).fill({ bg: FILL.bar });
    rows.forEach((row, y) => drawEntries(line(y), row, known, press, chosen));
    const last = line(rows.length);
    return last.part(drawEntries(last, this.shared, known, press, chosen) - 1, 0);
  }
}
