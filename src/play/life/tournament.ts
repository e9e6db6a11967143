import type { LifeformSource } from '../../rules/lifeforms/mind';
import type { MatchSettings } from '../../rules/lifeforms/tables';
import { Match } from './match';
import { labelAmong, loadMinds } from './minds';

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
      ...{ points: 0, wins: 0, draws: 0, losses: 0, population: 0, faults: 0 },
      beat: Object.fromEntries(rivals.map(({ classDescription }) => [classDescription, 0])),
    };
    return { label: labelAmong(minds, mind), source: mind.source, standing };
  });
}

function score(match: Match, entrant: Entrant, rival: Entrant): void {
  const { standing } = entrant;
  const own = match.contestants.find(({ mind }) => mind.source === entrant.source)!;
  const { leader } = match;
  standing[!leader ? 'draws' : leader === own ? 'wins' : 'losses']++;
  if (leader === own) standing.beat[rival.standing.classDescription]!++;
  standing.points = 2 * standing.wins + standing.draws;
  standing.population += own.members.length;
  standing.faults += own.faults.total;
  if (own.faults.total > 0) {
    entrant.trouble ??= {
      seed: match.settings.seed,
      rival: rival.label,
      lines: own.faults.lines(),
    };
  }
}

/** Every pair meets on every seed, with minds loaded afresh. Returns the entrants, best first. */
export async function playTournament(
  sources: readonly LifeformSource[],
  seeds: Iterable<string>,
  settings: Omit<MatchSettings, 'seed'>,
  onMatch: () => void = () => {},
): Promise<Entrant[]> {
  const entrants = await enter(sources);
  for (const seed of seeds) {
    for (const [index, home] of entrants.entries()) {
      for (const away of entrants.slice(index + 1)) {
        const match = await Match.open([home.source, away.source], { ...settings, seed });
        match.finish();
        score(match, home, away);
        score(match, away, home);
        onMatch();
      }
    }
  }
  return entrants.sort(
    ({ standing: a }, { standing: b }) => b.points - a.points || b.population - a.population,
  );
}
