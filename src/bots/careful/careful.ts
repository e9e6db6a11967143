import type { Bot } from '../bot';
import { duelMove } from './duelling';
import { holdCottage, keepHouse } from './homesteading';
import { questMove } from './questing';
import { dodge, wardOff } from './wariness';

/** The crops of each kind that it packs for the road. */
const PROVISIONS = 2;

/** Keeps away from harm, farms and rests before it fights, defends its cottage, and spends its MP where it counts. */
export const careful: Bot = (view) => {
  if (view.duel) return duelMove(view, view.duel);
  const { champion, homestead } = view;
  const warding = wardOff(view);
  if (warding || !champion) return warding ?? dodge(view);
  if (homestead && view.mode === 'homestead') return holdCottage(view, champion, homestead);
  return (
    (homestead && keepHouse(view, champion, homestead, PROVISIONS)) ??
    questMove(view, champion) ??
    dodge(view)
  );
};
