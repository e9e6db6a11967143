// A thread of a batch: it is sent seeds, and answers each.
import { parentPort, workerData } from 'node:worker_threads';
import { BadInput } from '../../core/bad-input';
import { doJob, type Job, type Result } from './job';

/** An error loses its class between threads, so bad input goes as its sentence. */
export type Answer = { result: Result } | { badInput: string } | { bug: unknown };

async function answer(seed: string): Promise<Answer> {
  try {
    return { result: await doJob(workerData as Job, seed) };
  } catch (error) {
    return error instanceof BadInput ? { badInput: error.message } : { bug: error };
  }
}

parentPort?.on('message', async (seed: string) => parentPort?.postMessage(await answer(seed)));
