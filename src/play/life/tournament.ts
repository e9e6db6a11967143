import path from 'node:path';
import type { LifeformSource } from '../../rules/lifeforms/mind';
import { Pool } from '../batch/pool';
import { labelAmong, loadMinds } from './minds';
import { playPairing, type Field, type Pairing, type Showing } from './pairing';

export interface Standing {
  name: string;
  classDescription: string;
  /** Two for a win, one for a draw. */
  points: number;
  wins: number;
  draws: number;
  losses: number;
  /** Survivors, over all of its matches. */
  population: number;
  faults: number;
  /** Its wins against each other species, by classDescription. */
  beat: Record<string, number>;
}

export interface Entrant {
  label: string;
  source: LifeformSource;
  standing: Standing;
  /** The faults of its first faulty match, and that match's seed. */
  trouble?: { seed: string; rival: string; lines: string[] };
}

async function enter(sources: readonly LifeformSource[]): Promise<Entrant[]> {
  const minds = await loadMinds(sources);
  return minds.map((mind) => {
    const rivals = minds.filter((other) => other !== mind);
    const standing = {
      name: mind.speciesName,
      classDescription: mind.classDescription,
      points: 0,
      wins: 0,
      draws: 0,
      losses: 0,
      population: 0,
      faults: 0,
      beat: Object.fromEntries(rivals.map(({ classDescription }) => [classDescription, 0])),
    };
    return { label: labelAmong(minds, mind), source: mind.source, standing };
  });
}

function score(entrants: readonly Entrant[], showing: Showing): void {
  const { seed, result, population, faults, faultLines } = showing;
  const [entrant, rival] = [entrants[showing.entrant]!, entrants[showing.rival]!];
  const { standing } = entrant;
  standing[result]++;
  if (result === 'wins') standing.beat[rival.standing.classDescription]!++;
  standing.points = 2 * standing.wins + standing.draws;
  standing.population += population;
  standing.faults += faults;
  if (faults > 0) entrant.trouble ??= { seed, rival: rival.label, lines: faultLines };
}

function* pairingsOf(entrants: number, seeds: Iterable<string>): Generator<Pairing> {
  for (const seed of seeds) {
    for (let home = 0; home < entrants; home++) {
      for (let away = home + 1; away < entrants; away++) yield { seed, pair: [home, away] };
    }
  }
}

/** In the order of the pairings, however many threads play them. */
async function* playAll(
  field: Field,
  pairings: Iterable<Pairing>,
  threads: number,
): AsyncGenerator<Showing[]> {
  if (threads === 1) {
    for (const pairing of pairings) yield await playPairing(field, pairing);
    return;
  }
  const script = path.join(__dirname, 'pairing-worker');
  yield* new Pool<Pairing, Showing[]>(script, field, threads).inOrder(pairings);
}

/** Every pair meets on every seed. Returns the entrants, best first. */
export async function playTournament(
  sources: readonly LifeformSource[],
  seeds: Iterable<string>,
  { threads, ...settings }: Field['settings'] & { threads: number },
  onMatch: () => void = () => {},
): Promise<Entrant[]> {
  const entrants = await enter(sources);
  const field = { sources: entrants.map(({ source }) => source), settings };
  for await (const showings of playAll(field, pairingsOf(entrants.length, seeds), threads)) {
    for (const showing of showings) score(entrants, showing);
    onMatch();
  }
  return entrants.sort(
    ({ standing: a }, { standing: b }) => b.points - a.points || b.population - a.population,
  );
}
