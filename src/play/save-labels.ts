import { capitalised } from '../core/words';
import type { Save } from '../storage/save-schema';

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

/** "Knight 3, round 212, won". */
export function describeSave(summary: Save['summary'] | null): string {
  if (!summary) return 'cannot be read';
  const { mode, hero, level, round, oneUpLeft } = summary;
  const status = oneUpLeft ? 'fallen' : summary.status;
  const who = hero ? `${capitalised(String(hero))} ${level}` : capitalised(mode);
  return `${who}, round ${round}${status === 'playing' ? '' : `, ${status}`}`;
}
