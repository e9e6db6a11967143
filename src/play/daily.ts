// Which saga is the day's try.
import type { Run } from '../storage/chronicle';
import { counts } from './chronicle';
import { dailySeed } from './seeds';

/** An entry that does not say gives it away in its command. */
function isStandard({ standard, command }: Run): boolean {
  return standard ?? !/ --(difficulty|ordeal|width|height|ecology) /.test(command);
}

/** The first of today's seed that was played as everybody plays it. `runs` are oldest first. */
export function todaysTry(runs: readonly Run[]): Run | undefined {
  return runs.find((run) => run.seed === dailySeed() && counts(run) && isStandard(run));
}
