import { fork } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import type { Result, Trial } from './trial';

/** Plays the trials on a process for each core. */
export async function playAll(
  trials: readonly Trial[],
  heard: (result: Result) => void,
): Promise<void> {
  const waiting = [...trials];
  const work = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const worker = fork(path.join(__dirname, 'worker.ts'), {
        execArgv: ['-r', 'ts-node/register/transpile-only', '--max-semi-space-size=64'],
      });
      const feed = (): void =>
        waiting.length > 0 ? void worker.send(waiting.shift()!) : worker.disconnect();
      worker.on('message', (result: Result) => {
        heard(result);
        feed();
      });
      worker.on('exit', (code) => (code === 0 ? resolve() : reject(new Error('A trial failed.'))));
      feed();
    });
  await Promise.all(
    Array.from({ length: Math.min(trials.length, os.availableParallelism()) }, work),
  );
}
