import type { Refusal } from '../commands';
import { tell, type EventFields } from '../events';
import type { Vitals } from '../state';
import { champion, type World } from '../world';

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

export function restore(world: World, gain: Gain, from: EventFields['restored']['from']): void {
  const gained = refill(champion(world).vitals, gain);
  if (gained.hp + gained.mp > 0) tell(world, { type: 'restored', ...gained, from });
}

export function whyNoGain(world: World, gain: Gain): Refusal | null {
  const { hp, mp } = refill({ ...champion(world).vitals }, gain);
  return hp + mp > 0 ? null : { why: 'already-full', gauge: gain.hp ? 'hp' : 'mp' };
}

export function whyCannotPay(world: World, needs: number): Refusal | null {
  const has = champion(world).vitals.mp;
  return has < needs ? { why: 'needs-mp', needs, has } : null;
}

export function pay(world: World, mp: number): void {
  champion(world).vitals.mp -= mp;
}
