// `agent --observe compact`: a window round the hero and a row of numbers, for learners.
import { knownLetters } from '../../game/view/observation';
import type { View } from '../../game/view/view';
import { CROP_LETTERS } from '../../rules/homestead/crops';
import { FIND_LETTERS } from '../../rules/quest/finds';
import type { Content } from '../../rules/tables/tables';
import { UNSEEN } from '../../rules/world/sight';
import { TERRAIN } from '../../rules/world/terrain';
import type { Observing } from './observer';
import { readStats } from './stat';
import { statsOf } from './stats';
import { windowOf } from './window';

export interface CompactObservation extends Pick<View, 'round' | 'status' | 'score'> {
  /** Only in the first of an episode, since a seed can be long. */
  seed?: string;
  window: string[];
  stats: number[];
  /** The achievements that are new. */
  achieved: string[];
}

/** Every letter that a window can hold. */
export function windowLetters({ species }: Content): string[] {
  const ground = Object.values(TERRAIN).map(({ letter }) => letter);
  const things = [...Object.values(CROP_LETTERS), ...Object.values(FIND_LETTERS)];
  return [...new Set([UNSEEN, ...ground, ...things, ...species.map(({ letter }) => letter)])];
}

/** What lies off the board is drawn as rock, which stops him as surely. */
const windowIn = (view: View): string[] =>
  windowOf(view.map.grid, view.hero?.cell ?? 0, knownLetters(view), TERRAIN.rock.letter);

export const compactObserver: Observing<CompactObservation> = (session) => {
  let seed: string | undefined = session.game.seed;
  let reported = session.view.saga?.achievements.length ?? 0;
  return {
    observe() {
      const { view } = session;
      const { round, status, score, content } = view;
      const achieved = view.saga?.achievements.slice(reported) ?? [];
      const stats = readStats(statsOf(content), view);
      const observation = { seed, round, status, score, window: windowIn(view), stats, achieved };
      reported += achieved.length;
      seed = undefined;
      return observation;
    },
  };
};
