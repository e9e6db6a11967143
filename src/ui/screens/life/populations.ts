import { clamp } from '../../../core/arithmetic';
import { areaChart } from '../../../core/charts';
import { counted } from '../../../core/words';
import type { Contestant, Match } from '../../../play/life/match';
import type { Pane } from '../../drawing/canvas';
import { FILL, INK } from '../../drawing/palette';
import { widthOf, type Text } from '../../drawing/text';
import { badgesOf } from './field';

const TALLEST_CHART = 14;

function tally({ members, faults }: Contestant): Text {
  if (faults.disqualified) return [['disqualified', INK.danger]];
  return [
    [faults.total > 0 ? `${counted(faults.total, 'fault')}  ` : '', INK.warning],
    members.length > 0 ? [String(members.length), INK.bright] : ['extinct', INK.dim],
  ];
}

/** Each species with its numbers, and where there is room a chart that fills as the match goes. */
export function drawPopulations(pane: Pane, match: Match): void {
  const { contestants, pasture, settings } = match;
  const badges = badgesOf(match);
  const rows = clamp(Math.floor(pane.height / contestants.length) - 1, 0, TALLEST_CHART);
  const peak = Math.max(...contestants.map((contestant) => contestant.peak));
  const drawn = Math.ceil((pane.width * (pasture.step + 1)) / (settings.steps + 1));
  contestants.forEach((contestant, index) => {
    const { letter, colour } = badges[index]!;
    const block = pane.part(0, index * (rows + 1), pane.width, rows + 1);
    const numbers = tally(contestant);
    block.part(0, 0, block.width - widthOf(numbers) - 1).text(0, 0, [
      [`${letter} `, { fg: colour, bold: true }],
      [contestant.label, { fg: colour }],
    ]);
    block.right(0, numbers);
    const chart = block.part(0, 1).fill({ bg: FILL.panel });
    areaChart(contestant.history, drawn, rows, peak).forEach((line, y) =>
      chart.text(0, y, line, { fg: colour }),
    );
  });
}
