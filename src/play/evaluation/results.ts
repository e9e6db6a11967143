// From the games that an agent played to the numbers that it is compared by.
import { bootstrapped, mean, percentage, type Estimate } from '../../core/estimates';
import type { Summary } from '../../game/tactics/report';

export interface Played extends Pick<
  Summary,
  'seed' | 'status' | 'cause' | 'round' | 'score' | 'hash'
> {
  hero: string | null;
  achievements: string[];
  /** Why the agent lost the game by default. */
  forfeit: string | null;
}

export interface Results {
  agent: string;
  /** Percentages, as those of `achievements` are. */
  wins: Estimate;
  score: Estimate;
  achievementScore: Estimate;
  achievements: Record<string, Estimate>;
  forfeits: number;
  games: Played[];
}

/** A forfeit keeps the score and the achievements that it had reached. */
export function playedOf(summary: Summary, forfeit: string | null): Played {
  const { seed, status, cause, round, score, hash, hero, saga } = summary;
  return {
    ...{ seed, hero: hero.class, status: forfeit ? 'lost' : status, cause, round, score, hash },
    achievements: saga.achievements,
    forfeit,
  };
}

const earning = (games: readonly Played[], id: string): number =>
  games.filter(({ achievements }) => achievements.includes(id)).length;

/** That of Danijar Hafner's Crafter: the geometric mean of one plus each percentage, less one. */
const crafterScore = (games: readonly Played[], ids: readonly string[]): number =>
  Math.expm1(mean(ids.map((id) => Math.log1p((100 * earning(games, id)) / games.length))));

export function resultsOf(
  agent: string,
  games: Played[],
  achievements: readonly string[],
): Results {
  return {
    agent,
    wins: percentage(games.filter(({ status }) => status === 'won').length, games.length),
    score: bootstrapped(
      games.map(({ score }) => score),
      mean,
    ),
    achievementScore: bootstrapped(games, (sample) => crafterScore(sample, achievements)),
    achievements: Object.fromEntries(
      achievements.map((id) => [id, percentage(earning(games, id), games.length)]),
    ),
    forfeits: games.filter(({ forfeit }) => forfeit).length,
    games,
  };
}
