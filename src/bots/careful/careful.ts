import type { Bot } from '../bot';
import { duelMove } from './duelling';
import { questMove } from './questing';
import { dodge, wardOff } from './wariness';

/** Keeps away from harm, rests before it fights, and spends its MP where it counts. */
export const careful: Bot = (view) => {
  if (view.duel) return duelMove(view, view.duel);
  if (!view.champion) return wardOff(view) ?? dodge(view);
  return wardOff(view) ?? questMove(view, view.champion) ?? dodge(view);
};
