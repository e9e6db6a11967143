// Tables of the year that lack another, or name what is not there.
import {
  unknownName,
  unknownNames,
  type Check,
  type ContentFault,
} from '../../tables/content-faults';
import { idsOf, ofKind } from '../../tables/registry';
import type { Content } from '../../tables/tables';

function* yearFaults(content: Content): Generator<ContentFault> {
  const { year, seasons, wildfire, homestead, saga } = content;
  const needs: [string, unknown, unknown][] = [
    ['seasons', year, seasons],
    ['year', seasons, year],
    ['saga', content.fieldcraft ?? content.policies ?? content.buildings, saga],
  ];
  for (const [table, wanted, given] of needs) {
    if (wanted && !given)
      yield {
        path: [table],
        problem: 'is missing',
        cure: 'other tables here need it; play under rules 2',
      };
  }
  yield* unknownName(
    ['wildfire', 'sprouts'],
    wildfire?.sprouts,
    idsOf(ofKind(content, 'plant')),
    'a plant',
  );
  for (const [pace, { rosters = [] }] of Object.entries(homestead.waves)) {
    for (const [wave, roster] of rosters.entries())
      yield* unknownNames(
        ['homestead', 'waves', pace, 'rosters', wave],
        roster,
        idsOf(ofKind(content, 'insurer')),
        'an insurer',
      );
  }
}

export const YEAR_CHECKS: Check[] = [yearFaults];
