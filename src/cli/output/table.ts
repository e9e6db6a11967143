import { widthOf } from '../../ui/drawing/text';
import type { Ink } from './for-people';

type Row = readonly (string | number)[];

/** Columns under a dim heading. Columns of numbers are set to the right. */
export function tableText(heading: readonly string[], rows: readonly Row[], ink: Ink): string {
  const all = [heading, ...rows].map((row) => row.map(String));
  const widths = heading.map((_, column) => Math.max(...all.map((row) => widthOf(row[column]!))));
  const lines = all.map((row) => {
    const cells = row.map((cell, column) => {
      const gap = ' '.repeat(widths[column]! - widthOf(cell));
      return rows.some((other) => typeof other[column] === 'number') ? gap + cell : cell + gap;
    });
    return cells.join('  ').trimEnd();
  });
  return `${[ink.dim(lines[0]), ...lines.slice(1)].join('\n')}\n`;
}
