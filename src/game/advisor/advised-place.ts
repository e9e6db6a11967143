import { HOME, LAIR, PEDLAR } from '../../rules/world/place-names';
import type { View } from '../view/view';
import { nextAdvice } from './advice';

/** The place that the goal line is sending him to. Something on the ground goes by its cell. */
export function advisedPlace(view: View): string | null {
  const advice = nextAdvice(view);
  switch (advice.why) {
    case 'hurry-home':
    case 'rebuild':
    case 'wave-is-due':
    case 'heal':
    case 'low-mp':
    case 'bare':
      return HOME;
    case 'buy-stars':
      return PEDLAR;
    case 'face-boss':
    case 'lair-open':
    case 'fill-up':
      return LAIR;
    case 'pick-up-key':
      return `${advice.cell}`;
    case 'go-to-haunt':
      return advice.place;
    case 'train':
      return advice.place?.id ?? null;
    default:
      return view.map.placeAt(view.hero!.cell);
  }
}
