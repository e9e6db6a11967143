import type { View } from '../../game/view/view';
import type { Names } from '../../game/wording/names';
import type { Stop } from '../../game/wording/stops';
import type { Errand, Order } from '../../play/errands/orders';
import { HOME, PEDLAR } from '../../rules/world/place-names';

/** After this many steps of his own, the player has plainly changed his mind. */
const MOST_STEPS_ASIDE = 12;

/** The stops after which the same errand has nothing left to do. */
const FINAL: readonly Stop['why'][] = [
  'in-duel',
  'no-way',
  'no-such-place',
  'explored',
  'no-cottage',
  'rested',
  'tended',
  'no-growth',
  'away',
];

export interface Undertaking {
  errand: Errand;
  /** Where it leads, if the travel menu lists that. */
  place?: string;
  arrived?: () => void;
}

/** Keeps the errand that is under way or was interrupted, so that one key can go on with it. */
export class Bookmark {
  private kept: Undertaking | null = null;
  private stepsAside = 0;

  /** A dash or a fight is an answer to an interruption, and leaves the journey as it was. */
  begin(undertaking: Undertaking): void {
    if (undertaking.errand.type === 'run' || undertaking.errand.type === 'fight') return;
    [this.kept, this.stepsAside] = [undertaking, 0];
  }

  end(errand: Errand, stop: Stop | null): void {
    if (errand === this.kept?.errand && (!stop || FINAL.includes(stop.why))) this.kept = null;
  }

  hear({ type }: Order): void {
    if (type === 'move' || type === 'run') this.stepsAside++;
    if (type === 'oneup' || this.stepsAside > MOST_STEPS_ASIDE) this.kept = null;
  }

  /** Null once its site is cleared, which the very duel that interrupted it may do. */
  open({ saga }: View): Undertaking | null {
    const { kept } = this;
    const site = kept?.place ? saga?.sites().find(({ id }) => id === kept.place) : undefined;
    return site && site.clearedIn !== null ? null : kept;
  }
}

/** What going on would be: "to the Ford", "resting". */
export function describeUndertaking({ errand, place }: Undertaking, names: Names): string {
  if (place === HOME) return 'toward home';
  if (place) return `to the ${place === PEDLAR ? 'pedlar' : names.place(place)}`;
  const doing: Partial<Record<Errand['type'], string>> = {
    rest: 'resting',
    tend: 'farming',
    'sow-at': 'sowing',
    explore: 'exploring',
  };
  return doing[errand.type] ?? 'walking';
}
