// What the year does after each command. It lies outside `resolve`, since no preview may foresee it.
import { Dice } from '../../../core/dice';
import { makeOffer } from '../hero/relics';
import { heroOf } from '../model/actors';
import { tell, type GameEvent } from '../model/events';
import type { Round } from '../model/round';
import { UNKNOWN } from '../model/rows';
import { changeYear, hasAllKeys, inSiege } from '../model/year';
import { hardenCamps } from './company';
import { passSeasonIn } from './food-chain';
import { huntersSetOut } from './hunters';
import { dragonComes } from './seasons';
import { siegeGoesOn } from './siege';

function keyWon(round: Round, { cell }: GameEvent): void {
  const { state } = round;
  const { keys, traits } = state.hero;
  makeOffer(state);
  if (!hasAllKeys(state)) {
    hardenCamps(state, keys.length - Number(!traits.notorious));
    tell(round, heroOf(state), { type: 'harder-company' });
  } else if (state.year!.season === 'winter') dragonComes(round, cell, 100);
}

/** He hears only of the places where he has been. */
function foodChainRuns(round: Round, seed: string): void {
  const { state } = round;
  const { season, regions } = state.year!;
  for (const region of regions) {
    if (!state.content.locations.some(({ id }) => id === region.id)) continue;
    const all = passSeasonIn(state, region, Dice.seeded(seed, `${season}:${region.id}`));
    if (state.memory[region.gate] === UNKNOWN) continue;
    for (const news of all) tell(round, heroOf(state), { type: 'news', place: region.id, news });
  }
}

/** `round` holds the events of the command. */
export function yearGoesOn(round: Round, seed: string): void {
  const { state, events } = round;
  if (!state.year) return;
  if (inSiege(state)) siegeGoesOn(round);
  for (const event of [...events]) {
    if (event.type === 'key-won') keyWon(round, event);
    if (event.type === 'season') foodChainRuns(round, seed);
  }
  if (state.round >= (state.year.deadline ?? Infinity)) changeYear(state, { stage: 'too-late' });
  else huntersSetOut(round, seed);
}
