import { clamp } from '../../../core/arithmetic';
import type { Point } from '../../../core/grid';
import type { Match } from '../../../play/life/match';
import type { Display, Pane } from '../../drawing/canvas';
import { rgb } from '../../drawing/colour';
import type { Style } from '../../drawing/palette';

/** Finer at the bare end, where a crowded board stays. The glyph tells it as well as the colour. */
const GRASS = [
  { from: 0, glyph: ' ', fg: 94, bg: 233 },
  { from: 3, glyph: '.', fg: 101, bg: 234 },
  { from: 6, glyph: ',', fg: 70, bg: 235 },
  { from: 10, glyph: ':', fg: 70, bg: 22, rich: rgb(0x20401c) },
  { from: 30, glyph: '"', fg: 76, bg: 28, rich: rgb(0x2c5c24) },
];

/** From bare to lush, in softer greens where the terminal has them. */
export function grassShades({ depth }: Display): (Style & { from: number; glyph: string })[] {
  return GRASS.map(({ rich, ...shade }) =>
    rich && depth === 'full' ? { ...shade, bg: rich } : shade,
  );
}

/** All pale, so that they stand out on the greenest grass. */
const COLOURS = [227, 217, 123, 183, 231, 215, 219, 153, 193, 224];
const CURSOR = { fg: 16, bg: 231, bold: true };
const LARGEST_SCALE = 4;

interface Badge {
  letter: string;
  colour: number;
}

/** For each species a colour, and a letter of its name that no other has taken. */
export function badgesOf({ contestants }: Match): Badge[] {
  const taken = new Set<string>();
  return contestants.map(({ mind }, index) => {
    const name = mind.speciesName
      .normalize('NFKD')
      .toUpperCase()
      .replace(/[^A-Z]/g, '');
    const letter = [...`${name}ABCDEFGHIJKLMNOPQRSTUVWXYZ`].find((char) => !taken.has(char)) ?? '?';
    taken.add(letter);
    return { letter, colour: COLOURS[index % COLOURS.length]! };
  });
}

/** Rows a cell: the most that show the whole board. A cell is twice as many columns. */
export function scaleFor({ pasture }: Match, width: number, height: number): number {
  const fit = Math.min(width / (2 * pasture.width), height / pasture.height);
  return clamp(Math.floor(fit), 1, LARGEST_SCALE);
}

function drawCell(tile: Pane, match: Match, at: Point, badges: Badge[], marked: boolean): void {
  const { pasture } = match;
  const greenness = pasture.greenness(at.x, at.y);
  const grass = grassShades(tile.display).findLast(({ from }) => greenness >= from)!;
  tile.fill(grass);
  for (let y = 0; y < tile.height; y++) {
    for (let x = y % 2; x < tile.width; x += 2) tile.put(x, y, grass.glyph, grass);
  }
  const individual = pasture.occupant(at.x, at.y);
  const width = Math.min(tile.width, 3 + (tile.height > 2 ? 1 : 0));
  const body = tile.part((tile.width - width) >> 1, (tile.height - 1) >> 1, width, 2);
  if (marked) body.fill(CURSOR);
  if (individual) {
    const { letter, colour } = badges[individual.species]!;
    const ink: Style = marked ? CURSOR : { fg: colour, bg: grass.bg, bold: true };
    const energy = individual.energy > 999 ? '1k+' : String(individual.energy);
    body.fill(ink).put(width > 2 ? 1 : 0, 0, letter, ink);
    body.text(energy.length < width ? 1 : 0, 1, energy, { ...ink, bold: false });
  }
  if (marked) body.put(width > 2 ? 2 : 1, 0, '<', CURSOR);
}

/** The board, as large as fits; of one too large, the part around the cursor. Up is up. */
export function drawField(
  pane: Pane,
  match: Match,
  cursor?: Point,
  onClick?: (at: Point) => void,
): void {
  const { width, height } = match.pasture;
  const scale = scaleFor(match, pane.width, pane.height);
  const columns = Math.min(width, Math.floor(pane.width / (2 * scale)));
  const rows = Math.min(height, Math.floor(pane.height / scale));
  const focus = cursor ?? { x: width >> 1, y: height >> 1 };
  const left = clamp(focus.x - (columns >> 1), 0, width - columns);
  const top = clamp(focus.y + (rows >> 1), rows - 1, height - 1);
  const field = pane.centred(2 * scale * columns, scale * rows);
  const badges = badgesOf(match);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const at = { x: left + column, y: top - row };
      const tile = field.part(2 * scale * column, scale * row, 2 * scale, scale);
      drawCell(tile, match, at, badges, at.x === cursor?.x && at.y === cursor.y);
    }
  }
  if (!onClick) return;
  field.onClick((_, x, y) =>
    onClick({ x: left + Math.floor(x / (2 * scale)), y: top - Math.floor(y / scale) }),
  );
}
