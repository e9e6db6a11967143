import { capitalised } from '../../core/words';
import { gameName } from '../../game/wording/game-names';
import type { Peeked } from '../../storage/save-summary';

const MINUTE = 60_000;
const UNITS: [name: string, minutes: number][] = [
  ['d', 24 * 60],
  ['h', 60],
  ['min', 1],
];

export function ago(then: Date, now: Date = new Date()): string {
  const minutes = (now.getTime() - then.getTime()) / MINUTE;
  const unit = UNITS.find(([, length]) => minutes >= length);
  return unit ? `${Math.floor(minutes / unit[1])} ${unit[0]} ago` : 'just now';
}

const UNREADABLE = 'cannot be read';

/** "Knight 3, summer, Dark Forest", or "Knight 3, round 212, won". */
export function describeProgress(summary: Peeked | null): string {
  if (!summary) return UNREADABLE;
  const { hero, level, round, season, place, oneUpLeft } = summary;
  const status = oneUpLeft ? 'fallen' : summary.status;
  const parts = [
    hero && `${capitalised(String(hero))} ${level}`,
    season ?? `round ${round}`,
    place,
    status !== 'playing' && status,
  ];
  return parts.filter(Boolean).join(', ');
}

/** "Saga: Knight 3, summer, Dark Forest". */
export function describeSave(summary: Peeked | null): string {
  return summary
    ? `${gameName(summary.mode, summary.rules)}: ${describeProgress(summary)}`
    : UNREADABLE;
}
