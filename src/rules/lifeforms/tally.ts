/** `eaten` is by another species, and `removed` is leaving the board when disqualified. */
export type CauseOfDeath = 'starved' | 'eaten' | 'eatenByKin' | 'removed';

/** What has become of a species. Its founders, plus its births, less its deaths, are alive. */
export interface Tally {
  births: number;
  deaths: Record<CauseOfDeath, number>;
}

export function emptyTally(): Tally {
  return { births: 0, deaths: { starved: 0, eaten: 0, eatenByKin: 0, removed: 0 } };
}
