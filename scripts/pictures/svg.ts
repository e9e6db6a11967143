import { sum } from '../../src/core/arithmetic';
import { hexOf } from '../../src/ui/drawing/colour';
import { PAPER } from '../../src/ui/drawing/palette';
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
  return `<rect x="${across(x)}" y="${down(y)}" ${size} fill="${css(hex)}"${opacity < 1 ? ` opacity="${opacity}"` : ''}/>`;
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

export interface Still {
  rows: readonly ShownCell[][];
  ms: number;
}

const same = (a: ShownCell, b?: ShownCell): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The cells that differ from an earlier picture. Neighbours of one colour share a rectangle. */
function changes(rows: Still['rows'], earlier?: Still['rows']): string {
  const [papers, glyphs]: [string[], string[]] = [[], []];
  rows.forEach((cells, row) => {
    const changed = (column: number): boolean =>
      column < cells.length && !same(cells[column]!, earlier?.[row]![column]);
    for (let column = 0, start = 0; column < cells.length; column++) {
      const { paper } = cells[column]!;
      if (changed(column)) glyphs.push(glyph(cells[column]!, column, row));
      if (changed(column) && changed(column + 1) && cells[column + 1]!.paper === paper) continue;
      if (changed(column))
        papers.push(rectangle(start, row, [0, 0, 8 * (column + 1 - start), 8], paper));
      start = column + 1;
    }
  });
  return papers.join('') + glyphs.join('');
}

/** Each still is laid over those before it, at its time, and then it all begins again. */
export function svgOf(stills: readonly Still[]): string {
  const { rows } = stills[0]!;
  const [width, height] = [
    rows[0]!.length * CELL.width + 2 * BORDER,
    rows.length * CELL.height + 2 * BORDER,
  ];
  const length = sum(stills.map(({ ms }) => ms));
  const layers = stills.slice(1).map((still, index) => {
    const at = (sum(stills.slice(0, index + 1).map(({ ms }) => ms)) / length).toFixed(3);
    const timing = `calcMode="discrete" values="0;1" keyTimes="0;${at}" dur="${length}ms" repeatCount="indefinite"`;
    return `<g opacity="0"><animate attributeName="opacity" ${timing}/>${changes(still.rows, stills[index]!.rows)}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" ${FONT}>`,
    `<rect width="100%" height="100%" fill="${css(hexOf(PAPER))}"/>`,
    `<g transform="translate(${BORDER} ${BORDER})" shape-rendering="crispEdges">`,
    changes(rows),
    ...layers,
    '</g></svg>',
  ].join('\n');
}
