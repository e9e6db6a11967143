// Where the bots go, and when they come home.
import { Dice } from '../../core/dice';
import { hallsOf, isDoneHere, landmarksOf } from '../../game/tactics/routes';
import type { View } from '../../game/tactics/view';
import type { Command } from '../../rules/tactics/model/commands';
import { LAIR, type CampState, type State } from '../../rules/tactics/model/state';
import { hasAllKeys, regionAt } from '../../rules/tactics/model/year';

export const GO_HOME: Command = { type: 'home' };
export const GO_TO_LAIR: Command = { type: 'go', place: LAIR };

/** From home: to the lair, or to a lord whom the seed picks. */
export function setOut({ seed, known }: View): Command | null {
  if (known.year?.stage !== 'home') return null;
  if (hasAllKeys(known)) return GO_TO_LAIR;
  const hall = Dice.seeded(seed, `bot:${known.year.season}`).pick(hallsOf(known))!;
  return { type: 'go', place: regionAt(known, hall.sign)!.id };
}

/** The landmarks here, or the other halls once there is no key to be had here. */
export const goalsOf = (known: State): CampState[] =>
  isDoneHere(known) ? hallsOf(known) : landmarksOf(known);
