import { scoreTables } from '../../play/records/score-table';
import { readScores } from '../../storage/scores';
import type { App } from '../app';
import { INK } from '../drawing/palette';
import { wrap, type Text } from '../drawing/text';
import { Pager } from './pager';
import { reportingBadInput } from './popup';

const UNDER_THE_CAUSE = 24;

function scoresPager(app: App): Pager {
  const { scores, faults } = readScores(app.folders);
  const page = (width: number): Text[] => [
    ...(scores.length === 0 ? ['No game has ended yet.'] : []),
    ...scoreTables(scores).flatMap(({ heading, rows }): Text[] => [
      [[heading, INK.heading]],
      ...rows.flatMap((row) =>
        wrap(row.slice(UNDER_THE_CAUSE), width - UNDER_THE_CAUSE).map((line, index): Text => [
          [(index === 0 ? row.slice(0, UNDER_THE_CAUSE) : '').padEnd(UNDER_THE_CAUSE), INK.bright],
          [line, INK.soft],
        ]),
      ),
      '',
    ]),
    ...faults.flatMap((fault) => wrap(fault, width).map((line): Text => [[line, INK.warning]])),
  ];
  return new Pager(app, 'Scores', page);
}

export function openScores(app: App): void {
  reportingBadInput(app, 'No scores', () => app.push(scoresPager(app)));
}
