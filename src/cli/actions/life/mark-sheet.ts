// `life tournament --csv`: a row for everything that was handed in.
import type { Entrant } from '../../../play/life/tournament';
import { csvLine, type Field } from '../../output/csv';
import type { Refusal } from './entries';

const COLUMNS = [
  ...['rank', 'file', 'status', 'name', 'classDescription'],
  ...['points', 'wins', 'draws', 'losses', 'population', 'faults', 'problem'],
];

/** `entrants` come best first. Those who are level share a rank. */
export function markSheet(
  entrants: readonly Entrant[],
  absent: Record<'refused' | 'skipped', readonly Refusal[]>,
): string {
  const played = entrants.map(({ source, standing, trouble }) => ({
    ...standing,
    beat: null,
    rank:
      1 +
      entrants.findIndex(
        ({ standing: { points, population } }) =>
          points === standing.points && population === standing.population,
      ),
    file: source.name,
    status: trouble ? 'faulty' : 'ok',
    problem: trouble?.lines[0],
  }));
  const others = Object.entries(absent).flatMap(([status, refusals]) =>
    refusals.map(({ file, error }) => ({ file, status, problem: error })),
  );
  const rows: Record<string, Field>[] = [...played, ...others];
  return [COLUMNS, ...rows.map((row) => COLUMNS.map((column) => row[column]))]
    .map(csvLine)
    .join('');
}
