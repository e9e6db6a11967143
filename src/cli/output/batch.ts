import { inSeedOrder } from '../../play/batch/batch';
import type { Job, Result } from '../../play/batch/job';
import { seedCount, seedsIn, type SeedRange } from '../flags/flag-values';
import type { Io } from '../shell/io';
import { Progress } from './progress';

/** Prints a line for each seed. Each is one write, so that Ctrl-C never leaves half of one. */
export async function printBatch(
  job: Job,
  { seeds, jobs = 1 }: { seeds: SeedRange; jobs?: number },
  io: Io,
  lineOf: (result: Result) => string,
  remarksOn: (result: Result) => string = () => '',
): Promise<void> {
  const count = seedCount(seeds);
  const progress = new Progress(io, count, 'seeds');
  try {
    for await (const result of inSeedOrder(job, seedsIn(seeds), Math.min(jobs, count))) {
      for (const line of [...result.events, lineOf(result)]) progress.out(line);
      const remarks = remarksOn(result);
      if (remarks) {
        progress.clear();
        io.err(remarks);
      }
      progress.tick();
    }
  } finally {
    progress.clear();
  }
}
