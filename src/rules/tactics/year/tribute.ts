// A lord is as strong as the camps that feed him, so hurrying past them has a price.
import type { Actor, State } from '../model/state';
import { campsOfLord } from '../model/year';

export const fullHpOf = (state: State, lord: Pick<Actor, 'species' | 'camp' | 'cell'>): number =>
  lord.species.hp + state.content.tribute * campsOfLord(state, lord).length;

/** His wounds stay, but no camp's fall kills him. */
export function levyTribute(state: State): void {
  for (const lord of state.year ? state.actors : []) {
    if (lord.species.role !== 'lord') continue;
    const full = fullHpOf(state, lord);
    [lord.hp, lord.maxHp] = [Math.max(1, lord.hp + full - lord.maxHp), full];
  }
}
