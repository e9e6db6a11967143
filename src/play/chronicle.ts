// What a player's finished sagas add up to.
import type { Content } from '../rules/tables';
import type { Run } from '../storage/chronicle';

export interface Honour {
  id: string;
  name: string;
  about: string;
  /** The `game` of the first run that earned it. */
  firstRun: string | null;
}

export interface Chronicle {
  /** Null until a saga has been won. */
  highestOrdeal: number | null;
  /** The highest that the hero screen offers. */
  openOrdeal: number;
  achievements: Honour[];
  /** Oldest first. */
  runs: Run[];
}

/** A run that is ranked apart earns nothing. */
export const counts = ({ marks }: Run): boolean => marks.length === 0;

const opensOrdeal = (run: Run): boolean =>
  counts(run) && run.status === 'won' && run.difficulty !== 'easy';

export function chronicleOf(runs: Run[], { achievements = [], ordeals = [] }: Content): Chronicle {
  const honours = new Map<string, Honour>(
    achievements.map(({ id, name, about }) => [id, { id, name, about, firstRun: null }]),
  );
  for (const { game, achievements: earned } of runs.filter(counts)) {
    for (const { id, name } of earned) {
      const honour = honours.get(id) ?? { id, name, about: '', firstRun: null };
      honours.set(id, { ...honour, firstRun: honour.firstRun ?? game });
    }
  }
  const highest = runs.filter(opensOrdeal).reduce((most, run) => Math.max(most, run.ordeal), -1);
  return {
    highestOrdeal: highest < 0 ? null : highest,
    openOrdeal: Math.min(highest + 1, ordeals.length),
    achievements: [...honours.values()],
    runs,
  };
}

export interface News {
  achievements: Honour[];
  /** The ordeal that has opened. */
  ordeal: number | null;
}

/** What one game added to the runs before it. Nothing, if it is not among them. */
export function newsOf(game: string, runs: Run[], content: Content): News {
  const index = runs.findIndex((run) => run.game === game);
  const before = chronicleOf(runs.slice(0, Math.max(0, index)), content);
  const after = chronicleOf(runs.slice(0, index + 1), content);
  return {
    achievements: after.achievements.filter(({ firstRun }) => firstRun === game),
    ordeal: after.openOrdeal > before.openOrdeal ? after.openOrdeal : null,
  };
}
