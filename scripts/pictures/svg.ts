import { hexOf } from '../../src/ui/colour';
import { PAPER } from '../../src/ui/palette';
import type { ShownCell } from './photograph';

/** Whole pixels, so that neighbours meet without a seam. */
const CELL = { width: 10, height: 20, baseline: 15 };
const BORDER = 10;
const FONT = 'font-family="DejaVu Sans Mono, monospace" font-size="16.5" text-anchor="middle"';

/** In eighths of a cell. */
type Block = readonly [x: number, y: number, width: number, height: number];

const QUARTERS = {
  '▘': 1,
  '▝': 2,
  '▖': 4,
  '▗': 8,
  '▚': 9,
  '▞': 6,
  '▛': 7,
  '▜': 11,
  '▙': 13,
  '▟': 14,
};
const BLOCKS = new Map<string, Block[]>([
  ...[...'▁▂▃▄▅▆▇█'].map((char, n): [string, Block[]] => [char, [[0, 7 - n, 8, n + 1]]]),
  ...[...'▏▎▍▌▋▊▉'].map((char, n): [string, Block[]] => [char, [[0, 0, n + 1, 8]]]),
  ...Object.entries(QUARTERS).map(([char, bits]): [string, Block[]] => [
    char,
    [0, 1, 2, 3].filter((n) => bits & (1 << n)).map((n) => [4 * (n & 1), 4 * (n >> 1), 4, 4]),
  ]),
  ['▀', [[0, 0, 8, 4]]],
  ['▔', [[0, 0, 8, 1]]],
  ['▐', [[4, 0, 4, 8]]],
  ['▕', [[7, 0, 1, 8]]],
  ['─', [[0, 4, 8, 0.4]]],
  ['│', [[4, 0, 0.8, 8]]],
  [
    '┴',
    [
      [0, 4, 8, 0.4],
      [4, 0, 0.8, 4],
    ],
  ],
]);
const SHADES = new Map([
  ['░', 0.25],
  ['▒', 0.5],
  ['▓', 0.75],
]);
const WHOLE: Block = [0, 0, 8, 8];

const css = (hex: number): string => `#${hex.toString(16).padStart(6, '0')}`;

function rectangle(
  column: number,
  row: number,
  block: Block,
  hex: number,
  opacity: number = 1,
): string {
  const across = (eighths: number): number => Math.round((column + eighths / 8) * CELL.width);
  const down = (eighths: number): number => Math.round((row + eighths / 8) * CELL.height);
  const [x, y, width, height] = block;
  const size = `width="${across(x + width) - across(x)}" height="${down(y + height) - down(y)}"`;
  return `<rect x="${across(x)}" y="${down(y)}" ${size} fill="${css(hex)}" fill-opacity="${opacity}"/>`;
}

function glyph({ char, ink, bold }: ShownCell, column: number, row: number): string {
  if (char === ' ') return '';
  if (SHADES.has(char)) return rectangle(column, row, WHOLE, ink, SHADES.get(char));
  const blocks = BLOCKS.get(char);
  if (blocks) return blocks.map((block) => rectangle(column, row, block, ink)).join('');
  const place = `x="${(column + 0.5) * CELL.width}" y="${row * CELL.height + CELL.baseline}"`;
  const escaped = char.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<text ${place} fill="${css(ink)}"${bold ? ' font-weight="bold"' : ''}>${escaped}</text>`;
}

export function svgOf(rows: readonly ShownCell[][]): string {
  const width = rows[0]!.length * CELL.width + 2 * BORDER;
  const height = rows.length * CELL.height + 2 * BORDER;
  const layer = (draw: typeof glyph): string[] =>
    rows.map((cells, row) => cells.map((cell, column) => draw(cell, column, row)).join(''));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ${FONT}>`,
    `<rect width="100%" height="100%" fill="${css(hexOf(PAPER))}"/>`,
    `<g transform="translate(${BORDER} ${BORDER})">`,
    ...layer(({ paper }, column, row) => rectangle(column, row, WHOLE, paper)),
    ...layer(glyph),
    '</g></svg>',
  ].join('\n');
}
