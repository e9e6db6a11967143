import { firstLegal, type Bot } from '../bot';
import { duelMove } from './duelling';
import { holdCottage } from './homesteading';
import { questMove } from './questing';
import { dodge, wardOff } from './wariness';

/** The level that two duels with each kind of monster bring. */
export const DRAGON_LEVEL = 5;

/** A careful player who faces the Dragon at a given level, as well prepared as he can then be. */
export function carefulUntil(dragonLevel: number): Bot {
  return (view) => {
    if (view.duel) return duelMove(view, view.duel);
    const { champion, homestead } = view;
    const warding = wardOff(view);
    if (warding || !champion) return warding ?? dodge(view);
    if (view.saga?.offer) return firstLegal(view, { type: 'choose', n: 1 }) ?? { type: 'pass' };
    if (homestead && view.mode === 'homestead') return holdCottage(view, champion, homestead);
    return questMove(view, champion, dragonLevel) ?? dodge(view);
  };
}

/** Farms, shops, defends its cottage, picks and prepares its fights, and looks ahead in them. */
export const careful = carefulUntil(DRAGON_LEVEL);
