import { BadInput } from '../../core/bad-input';
import { doJob, type Job, type Result } from './job';
import { Pool } from './pool';
import type { Answer } from './worker';

/** How many seeds each thread may run ahead of a slow one. It bounds the memory of any range. */
const LEAD = 32;

function resultOf(answer: Answer): Result {
  if ('result' in answer) return answer.result;
  throw 'badInput' in answer ? new BadInput(answer.badInput) : answer.bug;
}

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
  const pool = new Pool(job, threads);
  const asked: Promise<Answer>[] = [];
  try {
    for (const seed of seeds) {
      asked.push(pool.ask(seed));
      if (asked.length === threads * LEAD) yield resultOf(await asked.shift()!);
    }
    for (const answer of asked) yield resultOf(await answer);
  } finally {
    await pool.close();
  }
}
