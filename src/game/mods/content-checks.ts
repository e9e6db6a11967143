import { EFFECT_CHECKS } from '../../rules/effects/effect-faults';
import { SITE_CHECKS } from '../../rules/old-saga/site-faults';
import { YEAR_CHECKS } from '../../rules/old-saga/year/year-faults';
import { TABLE_CHECKS, type Check } from '../../rules/tables/content-faults';
import type { Content } from '../../rules/tables/tables';

/** Each finds what is wrong with tables that have the right shape: clashes, and names that lead nowhere. */
export const CONTENT_CHECKS: readonly Check[] = [
  ...TABLE_CHECKS,
  ...EFFECT_CHECKS,
  ...SITE_CHECKS,
  ...YEAR_CHECKS,
];

export function* contentFaults(content: Content): Generator<string> {
  for (const check of CONTENT_CHECKS) {
    for (const { path, problem } of check(content))
      yield `${path.map(String).join('.')} ${problem}`;
  }
}
