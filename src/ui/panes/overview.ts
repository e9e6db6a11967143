import { NOWHERE, type Cell } from '../../core/grid';
import type { View } from '../../game/view/view';
import { Names } from '../../game/wording/names';
import type { Terrain } from '../../rules/terrain';
import type { Pane } from '../canvas';
import { FILL, INK, PAPER } from '../palette';
import { FIND_TILES, speciesTile, terrainLook, type Tile } from './tiles';

/** When many cells share a character, the one that comes first here shows. */
const PROMINENCE: (Terrain | null)[] = [
  'cottage',
  'gate',
  'pedlar',
  'road',
  'plot',
  'water',
  'rock',
  'oldTree',
  'ground',
  null,
];
/** Of a large block of cells, only this many along each side are looked at. */
const SAMPLES = 4;

function blockTile(view: View, cells: readonly Cell[]): Tile | null {
  const { map } = view;
  const rank = (cell: Cell): number => PROMINENCE.indexOf(map.terrain(cell));
  const cell = cells.reduce((best, next) => (rank(next) < rank(best) ? next : best));
  const look = terrainLook(view, cell);
  if (!look) return null;
  const species = map.terrain(cell) === 'ground' ? map.species(cell) : undefined;
  return species
    ? speciesTile(species)
    : { glyph: look.glyphs[0]!, fg: look.colours[0], bg: look.bg };
}

/** The whole board, shrunk until it fits, with its places named. */
export function drawOverview(
  pane: Pane,
  view: View,
  onClick: (cell: Cell) => void,
  marked?: Cell,
): void {
  const { map, hero } = view;
  const { grid } = map;
  // A character is twice as tall as it is wide.
  const down = Math.max(
    Math.ceil(grid.height / pane.height),
    Math.ceil((2 * grid.width) / pane.width),
  );
  const across = down / 2;
  const chart = pane.centred(Math.ceil(grid.width / across), Math.ceil(grid.height / down));
  const offsets = (span: number): number[] =>
    Array.from({ length: Math.min(SAMPLES, Math.ceil(span)) }, (_, index) =>
      Math.floor(index * Math.max(1, span / SAMPLES)),
    );
  chart.fill({ bg: PAPER + 1 });
  for (let y = 0; y < chart.height; y++) {
    for (let x = 0; x < chart.width; x++) {
      const cells = offsets(down).flatMap((dy) =>
        offsets(across).map((dx) => grid.cell(Math.floor(x * across) + dx, y * down + dy)),
      );
      const tile = blockTile(
        view,
        cells.filter((cell) => cell !== NOWHERE),
      );
      if (tile) chart.put(x, y, tile.glyph[down === 1 ? x % 2 : 0]!, tile);
    }
  }

  const spot = (cell: Cell): [number, number] => [
    Math.floor(grid.x(cell) / across),
    Math.floor(grid.y(cell) / down),
  ];
  const names = new Names(view.content);
  for (const { id, centre } of map.places()) {
    const [x, y] = spot(centre);
    const label = ` ${names.place(id)} `;
    const left = Math.max(0, Math.min(chart.width - label.length, x - (label.length >> 1)));
    chart.text(left, y > 1 ? y - 2 : y + 2, label, { ...INK.heading, bg: PAPER });
  }
  for (const { centre, guards, clearedIn } of view.saga?.sites() ?? []) {
    const leader = clearedIn === null ? guards[0]?.species : undefined;
    if (leader)
      chart.put(...spot(centre), leader.letter, { fg: leader.colour, bg: PAPER, bold: true });
  }
  if (marked !== undefined) {
    const [x, y] = spot(marked);
    chart.put(x - 1, y, '[', { ...INK.bright, bg: FILL.flash });
    chart.put(x + 1, y, ']', { ...INK.bright, bg: FILL.flash });
  }
  for (const { cell, kind } of map.finds())
    chart.put(...spot(cell), FIND_TILES[kind].glyph[0]!, FIND_TILES[kind]);
  if (hero) chart.put(...spot(hero.cell), '@', { fg: 16, bg: 231, bold: true });
  chart.onClick((_, x, y) => onClick(grid.cell(Math.floor(x * across), y * down)));
}
