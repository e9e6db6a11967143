// What a player's finished sagas add up to. Each edition of the rules has a chronicle of its own.
import type { Run } from '../../storage/chronicle';

interface Described {
  id: string;
  name: string;
  about: string;
}

/** As much of an edition's tables as its chronicle needs. */
export interface Ladders {
  edition?: number;
  achievements?: readonly Described[];
  ordeals?: readonly Described[];
}

export interface Honour extends Described {
  /** The `game` of the first run that earned it. */
  firstRun: string | null;
}

export interface Chronicle {
  rules: number;
  /** Null until a saga has been won. */
  highestOrdeal: number | null;
  /** The highest that the hero screen offers. */
  openOrdeal: number;
  achievements: Honour[];
  /** The ids of the monsters that have been met, under rules that keep them. */
  met: string[];
  /** Oldest first. */
  runs: Run[];
}

/** A run that is ranked apart earns nothing. */
export const counts = ({ marks }: Run): boolean => marks.length === 0;

const opensOrdeal = (run: Run): boolean =>
  counts(run) && run.status === 'won' && run.difficulty !== 'easy';

export function chronicleOf(allRuns: Run[], tables: Ladders): Chronicle {
  const { edition: rules = 1, achievements = [], ordeals = [] } = tables;
  const runs = allRuns.filter((run) => run.rules === rules);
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
    rules,
    highestOrdeal: highest < 0 ? null : highest,
    openOrdeal: Math.min(highest + 1, ordeals.length),
    achievements: [...honours.values()],
    met: [...new Set(runs.flatMap(({ met = [] }) => met.map(({ id }) => id)))],
    runs,
  };
}

export interface News {
  achievements: Honour[];
  /** The ordeal that has opened. */
  ordeal: number | null;
}

/** What one game added to the runs before it. Nothing, if it is not among them. */
export function newsOf(game: string, runs: Run[], content: Ladders): News {
  const index = runs.findIndex((run) => run.game === game);
  const before = chronicleOf(runs.slice(0, Math.max(0, index)), content);
  const after = chronicleOf(runs.slice(0, index + 1), content);
  return {
    achievements: after.achievements.filter(({ firstRun }) => firstRun === game),
    ordeal: after.openOrdeal > before.openOrdeal ? after.openOrdeal : null,
  };
}

/** Whether a mode's finished games go into the chronicle, under any rules. */
export const isChronicled = (mode: string): boolean => mode === 'saga';
