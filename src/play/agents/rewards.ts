// What an agent is paid for. Each measure pays only for beating its own record in the episode.
import { sum } from '../../core/arithmetic';
import type { View } from '../../game/view/view';
import type { Happening } from '../sessions/happenings';
import type { Measure } from './purse';

/** What has been counted in an episode, since the view does not keep it. */
export interface Tally {
  events: Partial<Record<Happening['type'], number>>;
  /** For each kind of monster, the largest percentage of one's HP that it has been without in a duel. */
  wounds: Map<string, number>;
  cellsSeen: number;
}

const wavesSurvived = ({ homestead }: View): number | undefined => homestead?.survived;
const insurersRouted = (_: View, { events }: Tally): number | undefined => events.routed;
const QUESTS = ['campaign', 'saga'] as const;

export const MEASURES: readonly Measure<View, Tally>[] = [
  { each: 'A victory', worth: 10_000, modes: QUESTS, of: ({ status }) => Number(status === 'won') },
  { each: 'A victory', worth: 1000, modes: ['duel'], of: ({ status }) => Number(status === 'won') },
  {
    each: 'A defeat, even one that the one-up undoes',
    worth: -1000,
    of: ({ status, champion }) => (champion?.oneUps ?? 0) + Number(status === 'lost'),
  },
  {
    each: 'An achievement',
    worth: 1000,
    modes: ['saga'],
    of: ({ saga }) => saga?.achievements.length,
  },
  { each: 'A key', worth: 2000, modes: QUESTS, of: ({ champion }) => champion?.keys.length },
  {
    each: 'A site cleared',
    worth: 1000,
    modes: ['saga'],
    of: (_, { events }) => events['site-cleared'],
  },
  {
    each: 'A point of XP, up to the top level',
    worth: 5,
    modes: QUESTS,
    of: ({ champion, content: { duel } }) =>
      Math.min(champion?.xp ?? 0, (duel.topLevel - 1) * duel.xpPerLevel),
  },
  {
    each: "1% of a monster's HP taken in a duel, beyond the best against its kind",
    worth: 5,
    of: (_, { wounds }) => sum([...wounds.values()]),
  },
  {
    each: 'A cell seen for the first time',
    worth: 1,
    most: 4000,
    of: (_, { cellsSeen }) => cellsSeen,
  },
  { each: 'A plot sown', worth: 20, most: 20, of: (_, { events }) => events.sown },
  { each: 'A crop harvested', worth: 30, most: 20, of: (_, { events }) => events.harvested },
  // Waves never end. In homestead mode they are the game, and grow until they win it.
  { each: 'A wave survived', worth: 1000, modes: ['homestead'], of: wavesSurvived },
  { each: 'An insurer routed', worth: 100, modes: ['homestead'], of: insurersRouted },
  { each: 'A wave survived', worth: 250, most: 4, modes: QUESTS, of: wavesSurvived },
  { each: 'An insurer routed', worth: 50, most: 20, modes: QUESTS, of: insurersRouted },
  {
    each: 'A round survived',
    worth: 10,
    most: 500,
    modes: ['classic'],
    of: ({ round, status }) => round - Number(status === 'lost'),
  },
  {
    each: 'An animal killed',
    worth: 100,
    most: 50,
    modes: ['classic'],
    of: ({ hero }) => hero?.kills,
  },
];
