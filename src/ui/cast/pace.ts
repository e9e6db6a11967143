import type { Replay } from '../../play/sessions/replay';
import type { Pane } from '../drawing/canvas';

/** It draws the game as it stands, so it must be shown before the next is asked for. */
export interface Shot {
  draw(pane: Pane): void;
  ms: number;
}

export const MS = { walk: 120, flash: 150, exchange: 900, news: 1200, moment: 3000, ending: 8000 };
/** Light moves with the hero, so a step repaints much. A longer game skips steps to keep to this. */
const MOST_WALKING_SHOTS = 400;

/** The steps of a walk from one shot to the next. */
export const strideOf = ({ length, exchanges }: Replay): number =>
  Math.ceil(Math.max(1, length - exchanges) / MOST_WALKING_SHOTS);
