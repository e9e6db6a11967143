import type { View } from '../../game/tactics/view';
import { costOf } from '../../game/tactics/view';
import type { TacticsSession } from '../../play/tactics/session';
import { heroOf, isFacingLord } from '../../rules/tactics/model/actors';
import type { Actor, State } from '../../rules/tactics/model/state';
import type { Pane } from '../canvas';
import { FILL, INK } from '../palette';
import type { Text } from '../text';
import { stepCosts } from './panes/costs';
import { layOut, type Layout } from './panes/layout';
import { drawLog } from './panes/log';
import { drawMap, type MapScene } from './panes/map';
import { drawSidebar } from './panes/sidebar';

/** The hunters' countdown turns red from here. */
const HUNTERS_NEAR = 12;

/** What a screen shows in place of the game as it stands. */
export interface Overrides {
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

function drawHeader(pane: Pane, { mode, known }: View): void {
  const { hunt, round } = known;
  const place = mode === 'duel' ? 'Practice' : hunt ? 'Dark Forest' : 'A drawn map';
  pane.text(0, 0, [
    [place, INK.heading],
    [` · round ${round}`, INK.dim],
  ]);
  if (!hunt) return;
  const left = hunt.due - round;
  pane.right(
    0,
    isFacingLord(known) ? 'the hunters hang back' : `hunters in ${left}`,
    left <= HUNTERS_NEAR ? INK.danger : INK.soft,
  );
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
    text: (playing && stepCosts(known)) || '',
  };
  drawHeader(layout.header, view);
  drawMap(layout.map, { state, sensed, centre: heroOf(known).cell, ...map });
  drawSidebar(layout.sidebar, state, cost.hp, map?.focus, onPick);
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
