import { HOME, LAIR, PEDLAR } from '../../rules/world';
import type { View } from '../view/view';
import { nextAdvice } from './advice';
import { nextSite } from './plan';

/** The place that the goal line is sending him to. Something on the ground goes by its cell. */
export function advisedPlace(view: View): string | null {
  const advice = nextAdvice(view);
  switch (advice.why) {
    case 'hurry-home':
    case 'rebuild':
    case 'wave-is-due':
    case 'answer-wave':
    case 'heal':
    case 'low-mp':
    case 'stock-up':
    case 'bare':
      return HOME;
    case 'buy-stars':
      return PEDLAR;
    case 'face-boss':
    case 'last-stand':
    case 'fill-up':
      return LAIR;
    case 'pick-up-key':
      return `${advice.cell}`;
    case 'go-to-haunt':
      return advice.place;
    case 'train':
      return advice.place?.id ?? null;
    default:
      return view.mode === 'saga'
        ? (nextSite(view)?.id ?? LAIR)
        : view.map.placeAt(view.hero!.cell);
  }
}
