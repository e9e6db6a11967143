import type { DuelView } from '../../game/view/duel-view';
import type { View } from '../../game/view/view';
import type { Log } from '../../play/log';
import type { Pane } from '../canvas';
import { drawHeader, drawRule } from '../widgets/frame';
import { drawBoard } from './board';
import { drawFighters, FIGHTERS_HEIGHT, type Flash } from './fighters';
import { seedAndRound, whereabouts } from './layout';
import { drawLog } from './log';

export const DUEL_MENU_ROWS = 5;
const WIDEST = 104;
/** With this many rows to spare, the ground around the duel is shown too. */
const ROOM_FOR_MAP = 9;

/** Draws a duel, but for the last row. Returns the pane that is left for its menu. */
export function drawDuel(pane: Pane, view: View, duel: DuelView, log: Log, flash?: Flash): Pane {
  drawHeader(
    pane,
    view.mode === 'duel' ? 'Practice duel' : `Duel in the ${whereabouts(view)}`,
    seedAndRound(view),
  );
  const logHeight = Math.max(4, (pane.height - 12) >> 2);
  const body = pane.part(0, 1, pane.width, pane.height - logHeight - 3);
  const needed = FIGHTERS_HEIGHT + DUEL_MENU_ROWS;
  const spare = body.height - needed - 1;
  const showsMap = spare >= ROOM_FOR_MAP && view.mode !== 'duel';
  const width = Math.min(WIDEST, body.width);
  if (showsMap) drawBoard(body.part((body.width - width) >> 1, 0, width, spare - 1), view);
  const stage = (showsMap ? body.part(0, spare) : body).centred(width, needed);
  drawFighters(stage, duel, view, flash ?? { hero: 0, enemy: 0 });
  drawRule(pane, 1 + body.height);
  drawLog(pane.part(1, 2 + body.height, pane.width - 2, logHeight), log, view.round);
  return stage.part(0, FIGHTERS_HEIGHT);
}
