import { EDITION_NUMBERS, tablesOf } from '../../content/editions';
import { TACTICS_EDITION } from '../../content/tactics/edition';
import { TACTICS_CONTENT } from '../../content/tactics/tactics';
import type { Run } from '../../storage/chronicle';
import { chronicleOf, type Chronicle, type Ladders } from './chronicle';

/** A later version may have left runs of rules that this one lacks. */
function laddersOf(edition: number): Ladders {
  if (edition === TACTICS_EDITION) return TACTICS_CONTENT;
  return EDITION_NUMBERS.includes(edition) ? tablesOf(edition) : { edition };
}

/** One for each edition under which a saga has ended, the newest first; if none has, that of today's saga. */
export function chroniclesOf(runs: Run[]): Chronicle[] {
  const editions = runs.length > 0 ? new Set(runs.map(({ rules }) => rules)) : [TACTICS_EDITION];
  return [...editions].sort((a, b) => b - a).map((rules) => chronicleOf(runs, laddersOf(rules)));
}
