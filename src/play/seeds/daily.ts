// Which saga is the day's try.
import { TACTICS_EDITION } from '../../content/tactics/edition';
import type { Run } from '../../storage/chronicle';
import { counts } from '../records/chronicle';
import { dailySeed } from './seeds';

/** The first of today's seed that was played as everybody plays it. `runs` are oldest first. */
export function todaysTry(runs: readonly Run[]): Run | undefined {
  return runs.find(
    (run) =>
      run.rules === TACTICS_EDITION && run.seed === dailySeed() && counts(run) && run.standard,
  );
}
