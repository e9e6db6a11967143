import type { Refusal } from '../round/commands';
import type { Vitals } from '../world/state';

export interface Gain {
  hp?: number;
  mp?: number;
}

/** Fills the gauges as far as they go, and returns what fitted. */
export function refill(vitals: Vitals, gain: Gain): Required<Gain> {
  const hp = Math.min(gain.hp ?? 0, vitals.maxHp - vitals.hp);
  const mp = Math.min(gain.mp ?? 0, vitals.maxMp - vitals.mp);
  vitals.hp += hp;
  vitals.mp += mp;
  return { hp, mp };
}

export function whyNoGain(vitals: Vitals, gain: Gain): Refusal | null {
  const room = (gain.hp && vitals.hp < vitals.maxHp) || (gain.mp && vitals.mp < vitals.maxMp);
  return room ? null : { why: 'already-full', gauge: gain.hp ? 'hp' : 'mp' };
}
