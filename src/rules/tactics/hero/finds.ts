import { heroOf } from '../model/actors';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import type { Find, State } from '../model/state';
import { makeOffer } from './relics';

const SEEDS_IN_A_POUCH = 2;

const TAKE: Record<Find['kind'], (state: State, find: Find) => void> = {
  relic: (state, { family }) => makeOffer(state, family),
  seeds: ({ hero }) => void (hero.seeds += SEEDS_IN_A_POUCH),
  kit: ({ hero }) => void hero.kits++,
  flask: ({ hero }) => void hero.flask++,
  mushroom: ({ hero }, { colour }) => void (hero.pack = [...hero.pack, colour!]),
};

/** He takes whatever he stands on, however he came there. */
export function pickUp(round: Round): void {
  const { state } = round;
  const hero = heroOf(state);
  for (const find of state.finds) {
    if (find.cell !== hero.cell || hero.hp <= 0) continue;
    state.finds = state.finds.filter((other) => other !== find);
    tell(round, hero, { type: 'found', find });
    TAKE[find.kind](state, find);
  }
}
