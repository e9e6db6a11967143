import type { View } from '../../game/tactics/view';
import { costOf } from '../../game/tactics/view';
import { describeClock, describePlace } from '../../game/tactics/wording/year';
import type { TacticsSession } from '../../play/tactics/session';
import { heroOf } from '../../rules/tactics/model/actors';
import { HOME, type Actor, type State } from '../../rules/tactics/model/state';
import { middleOf, regionAt } from '../../rules/tactics/model/year';
import type { Cell } from '../../core/grid';
import type { Pane } from '../drawing/canvas';
import { FILL, INK } from '../drawing/palette';
import type { Text } from '../drawing/text';
import { standingCost } from './panes/costs';
import { layOut, type Layout } from './panes/layout';
import { drawLog } from './panes/log';
import { drawMap, type MapScene } from './panes/map';
import { drawSidebar } from './panes/sidebar';

/** The hunters' countdown turns red from here. */
const HUNTERS_NEAR = 12;

/** What a screen shows in place of the game as it stands. */
export interface Overrides {
  title?: string;
  /** Things as they would be. */
  state?: State;
  map?: Partial<MapScene>;
  cost?: { hp: number; text: Text };
  /** In place of the log. */
  notes?: readonly Text[];
  /** The first line of the log that is new. */
  fresh?: number;
  onPick?(actor: Actor): void;
}

function drawHeader(pane: Pane, view: View, title: string = describePlace(view)): void {
  const clock = describeClock(view.known);
  pane.text(0, 0, title, INK.heading);
  if (clock) pane.right(0, clock.text, clock.left <= HUNTERS_NEAR ? INK.danger : INK.soft);
  else pane.right(0, `round ${view.known.round}`, INK.dim);
}

/** The camera follows the hero, but holds still in his garden. */
function focusOf(known: State): Cell {
  const { cell } = heroOf(known);
  const region = regionAt(known, cell);
  return region?.id === HOME ? middleOf(known.grid, region) : cell;
}

/** Everything but the two rows of keys, which it returns with the rest of the layout. */
export function drawGame(
  pane: Pane,
  { view, log }: TacticsSession,
  overrides: Overrides = {},
): Layout {
  const layout = layOut(pane);
  const { known, sensed, status } = view;
  const { state = known, map, notes, onPick } = overrides;
  const playing = status === 'playing';
  const cost = overrides.cost ?? {
    hp: (playing && costOf(known, { type: 'wait' })?.hp) || 0,
    text: (playing && standingCost(known)) || '',
  };
  drawHeader(layout.header, view, overrides.title);
  drawMap(layout.map, { state, sensed, centre: focusOf(known), ...map });
  drawSidebar(layout.sidebar, state, known, cost.hp, map?.focus, onPick);
  layout.costs.fill({ bg: FILL.panel }).text(1, 0, cost.text);
  if (notes) notes.forEach((note, y) => layout.log.text(1, y, note));
  else
    drawLog(
      layout.log,
      log,
      overrides.fresh ?? log.findLastIndex(({ round }) => round < known.round) + 1,
    );
  return layout;
}
