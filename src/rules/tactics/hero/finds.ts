import { heroOf } from '../model/actors';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import type { CampState, Find, State } from '../model/state';
import { makeOffer } from './relics';

/** A camp's prize lies this near to its smoke. */
export const PRIZE_WITHIN = 3;
const SEEDS_IN_A_POUCH = 2;

const TAKE: Record<Find['kind'], (state: State, find: Find) => void> = {
  relic: (state, { family }) => makeOffer(state, family),
  seeds: ({ hero }) => void (hero.seeds += SEEDS_IN_A_POUCH),
  kit: ({ hero }) => void hero.kits++,
  flask: ({ hero }) => void hero.flask++,
  mushroom: ({ hero }, { colour }) => void (hero.pack = [...hero.pack, colour!]),
};

function take(round: Round, wanted: (find: Find) => boolean): void {
  const { state } = round;
  const hero = heroOf(state);
  for (const find of state.finds) {
    if (!wanted(find) || hero.hp <= 0) continue;
    state.finds = state.finds.filter((other) => other !== find);
    tell(round, hero, { type: 'found', find });
    TAKE[find.kind](state, find);
  }
}

/** He takes whatever he stands on, however he came there. */
export function pickUp(round: Round): void {
  const { cell } = heroOf(round.state);
  take(round, (find) => find.cell === cell);
}

/** Whether it lies by the fire of a camp. What a drawn site holds is part of its puzzle, and is no prize. */
export const isPrizeOf = ({ grid, content }: State, camp: CampState, { cell }: Find): boolean =>
  grid.range(cell, camp.sign) <= PRIZE_WITHIN && content.camps.some(({ id }) => id === camp.id);

/** A camp that falls gives up its prizes, so that he need not walk back for them. */
export function plunder(round: Round, camp: CampState): void {
  if (round.state.year) take(round, (find) => isPrizeOf(round.state, camp, find));
}
