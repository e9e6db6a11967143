import { sparkline } from '../../core/charts';
import { printable } from '../../core/words';
import type { History, Trend } from '../../play/sim/history';
import { padded, piecesOf, widthOf } from '../../ui/drawing/text';
import type { Ink } from './for-people';

const WIDTH = 79;
const LONGEST_NAME = 16;

/** A row for each species: its numbers, and a chart from 0 to its own highest count. */
export function censusTable({ trends, firstRound }: History, round: number, ink: Ink): string {
  const nameOf = ({ species }: Trend): string =>
    piecesOf(printable(species.name), LONGEST_NAME)[0]!;
  const nameWidth = Math.max('Species'.length, ...trends.map((trend) => widthOf(nameOf(trend))));
  const numberWidth = 2 + Math.max('High'.length, ...trends.map(({ high }) => `${high}`.length));
  const columns = (name: string, ...numbers: (string | number)[]): string =>
    `${padded(name, nameWidth)}${numbers.map((n) => `${n}`.padStart(numberWidth)).join('')}  `;
  const heading = `  ${columns('Species', 'Now', 'Low', 'High')}`;
  const rows = trends.map((trend) => {
    const { species, population, low, high, samples } = trend;
    const paint = ink.ansi256(species.colour);
    const chart = sparkline(samples, WIDTH - heading.length, Math.max(1, high)).trimEnd();
    const numbers = columns(nameOf(trend), population.count, low, high);
    return `${paint(species.letter)} ${numbers}${chart && paint(chart)}`.trimEnd();
  });
  return `${[ink.dim(`${heading}Rounds ${firstRound} to ${round}`), ...rows].join('\n')}\n`;
}
