import { censused } from '../../rules/tables/registry';
import type { Species } from '../../rules/tables/tables';
import type { Population } from '../../rules/world/organism';
import type { World } from '../../rules/world/world';

/** More than any chart has columns. */
const MOST_SAMPLES = 1024;

export interface Trend {
  readonly population: Population;
  readonly species: Species;
  /** Evenly spaced counts, oldest first. */
  samples: number[];
  low: number;
  high: number;
}

/** How the numbers of each species have gone. However long the run, it stays small. */
export class History {
  readonly trends: Trend[];
  readonly firstRound: number;
  private spacing = 1;

  constructor(private readonly world: World) {
    this.firstRound = world.round;
    this.trends = censused(world.content).map((species) => {
      const population = world.board.population(species.id);
      const { count } = population;
      return { species, population, samples: [count], low: count, high: count };
    });
  }

  /** Call it after every round. */
  record(): void {
    const due = (this.world.round - this.firstRound) % this.spacing === 0;
    for (const trend of this.trends) {
      const { count } = trend.population;
      trend.low = Math.min(trend.low, count);
      trend.high = Math.max(trend.high, count);
      if (due) trend.samples.push(count);
    }
    if ((this.trends[0]?.samples.length ?? 0) <= MOST_SAMPLES) return;
    this.spacing *= 2;
    for (const trend of this.trends) trend.samples = trend.samples.filter((_, at) => at % 2 === 0);
  }
}
