import path from 'node:path';
import { doJob, type Job, type Result } from './job';
import { Pool } from './pool';

/** Does a job for each seed, and yields each result as soon as those before it have been. */
export async function* inSeedOrder(
  job: Job,
  seeds: Iterable<string>,
  threads: number,
): AsyncGenerator<Result> {
  if (threads === 1) {
    for (const seed of seeds) yield await doJob(job, seed);
    return;
  }
  yield* new Pool<string, Result>(path.join(__dirname, 'worker'), job, threads).inOrder(seeds);
}
