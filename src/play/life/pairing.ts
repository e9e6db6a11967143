// One match of a tournament. What goes in and comes out is plain data, so that it can cross threads.
import type { LifeformSource } from '../../rules/lifeforms/mind';
import type { MatchSettings } from '../../rules/lifeforms/tables';
import { Match } from './match';

export interface Field {
  sources: readonly LifeformSource[];
  settings: Omit<MatchSettings, 'seed'>;
}

export interface Pairing {
  seed: string;
  /** Places in the field's sources. */
  pair: [number, number];
}

/** How a match went for one of the two. */
export interface Showing {
  seed: string;
  entrant: number;
  rival: number;
  result: 'wins' | 'draws' | 'losses';
  population: number;
  faults: number;
  faultLines: string[];
}

/** The minds are loaded afresh, so no match depends on which were played before it. */
export async function playPairing(
  { sources, settings }: Field,
  { seed, pair }: Pairing,
): Promise<Showing[]> {
  const match = await Match.open(
    pair.map((place) => sources[place]!),
    { ...settings, seed },
  );
  const { leader, contestants } = match.finish();
  return pair.map((entrant, side) => {
    const own = contestants.find(({ mind }) => mind.source === sources[entrant])!;
    return {
      seed,
      entrant,
      rival: pair[1 - side]!,
      result: !leader ? 'draws' : leader === own ? 'wins' : 'losses',
      population: own.members.length,
      faults: own.faults.total,
      faultLines: own.faults.lines(),
    };
  });
}
