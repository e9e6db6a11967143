import path from 'node:path';
import { scoutSeed, type AnyCatalogue, type Hunt } from '../seeds/scouting';
import { Pool } from './pool';

/** In the order of the seeds, with null for each that lacks something wanted. */
export async function* scoutSeeds(
  hunt: Hunt,
  seeds: Iterable<string>,
  threads: number,
): AsyncGenerator<AnyCatalogue | null> {
  if (threads === 1) {
    for (const seed of seeds) yield scoutSeed(hunt, seed);
    return;
  }
  yield* new Pool<string, AnyCatalogue | null>(
    path.join(__dirname, 'scout-worker'),
    hunt,
    threads,
  ).inOrder(seeds);
}
