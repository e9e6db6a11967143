// What the hero should do next. The words for it are in wording/advice.ts.
import type { Cell } from '../../core/grid';
import type { Side } from '../../rules/homestead/kinds';
import type { Place } from '../../rules/world/state';
import type { Sighting } from '../view/map-view';
import type { Peril } from './peril';

type Nothing = Record<never, never>;
type Toward = { cell: Cell };

/** Each reason for a next step, with what its words need. */
interface StepFields {
  'game-over': Nothing;
  'stay-alive': Nothing;
  peril: { peril: Peril; canBurn: boolean };
  stalked: { hunter: Sighting; canBurn: boolean };
  ailing: { harm: number; cure: 'heal' | 'eat' | null };
  shout: Nothing;
  'eat-to-shout': Nothing;
  'harvest-to-shout': Toward;
  shove: Nothing;
  'hurry-home': Toward & { assessed: boolean };
  'get-in-earshot': Nothing;
  'let-them-come': Nothing;
  rebuild: Toward & { atHome: boolean };
  'wave-is-due': Toward & { rounds: number };
  heal: Toward & { atHome: boolean };
  'low-mp': Toward;
  sow: Nothing;
  harvest: Nothing;
  'await-wave': { rounds: number; from: Side; canPlant: boolean };
  lull: { canPlant: boolean };
  offer: Nothing;
  'in-fire': Nothing;
  'see-off-actuary': { species: string };
  'in-aura': { canBurn: boolean };
  bare: Toward;
  hunted: { species: string; mutation?: string; outmatched: boolean };
  'pick-up-key': Toward & { key: string };
  'find-keys': Nothing;
  'lair-open': Nothing;
  'search-here': { kinds: string[] };
  'go-to-haunt': Toward & { place: string; kinds: string[] };
  'fill-up': { lair: Cell | undefined };
  'await-crops': Nothing;
  'buy-stars': Toward;
  train: { place: Place | undefined };
  'face-boss': { lair: Cell | undefined; barely: boolean };
}

export type StepReason = keyof StepFields;
export type NextAdvice<R extends StepReason = StepReason> = {
  [K in R]: { why: K } & StepFields[K];
}[R];
