import { clamp, least } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import type { View } from '../../game/view/view';
import { Names } from '../../game/wording/names';
import type { Terrain } from '../../rules/world/terrain';
import type { Pane } from '../drawing/canvas';
import { mix, type Colour } from '../drawing/colour';
import { FILL, INK, PAPER } from '../drawing/palette';
import { FIND_TILES, isHerb, speciesTile } from './marks';
import { TerrainPainter, type Ground } from './terrain';

/** When many cells share a spot, the one that comes first here shows. */
const PROMINENCE: (Terrain | null)[] = [
  'cottage',
  'gate',
  'pedlar',
  'road',
  'plot',
  'water',
  'ice',
  'rock',
  'oldTree',
  'ground',
  null,
];
const LANDMARKS: readonly (Terrain | null)[] = PROMINENCE.slice(0, 3);
/** Of a large block of cells, only this many along each side are looked at. */
const SAMPLES = 4;

/** A board shrunk until it fits a pane. A character is one pixel wide and two tall. */
class Chart {
  readonly pane: Pane;
  /** Cells to a pixel. */
  private readonly scale: number;
  private readonly painter: TerrainPainter;

  constructor(
    room: Pane,
    private readonly view: View,
  ) {
    const { width, height } = view.map.grid;
    const fitting = Math.max(width / room.width, height / (2 * room.height));
    // Whole pixels to a cell keep the roads even.
    this.scale = fitting <= 0.5 ? 0.5 : fitting <= 1 && fitting > 0.8 ? 1 : fitting;
    this.pane = room.centred(Math.ceil(width / this.scale), Math.ceil(height / this.scale / 2));
    this.painter = new TerrainPainter(view, room.display);
  }

  spot(cell: Cell): [x: number, y: number] {
    const { x, y } = this.view.map.grid.point(cell);
    return [Math.floor(x / this.scale), Math.floor(y / this.scale / 2)];
  }

  /** The most prominent cell under a pixel, or under a column of several. */
  cellAt(x: number, y: number, tall: number): Cell {
    const { map } = this.view;
    const along = (from: number, pixels: number, side: number): number[] => {
      const first = Math.floor(from * this.scale);
      const span = Math.max(1, Math.floor((from + pixels) * this.scale) - first);
      const count = Math.min(SAMPLES, span);
      return Array.from({ length: count }, (_, index) =>
        Math.min(side - 1, first + Math.floor((index * span) / count)),
      );
    };
    const cells = along(y, tall, map.grid.height).flatMap((row) =>
      along(x, 1, map.grid.width).map((column) => map.grid.cell(column, row)),
    );
    return least(cells, (cell) => PROMINENCE.indexOf(map.terrain(cell)))!;
  }

  private tile(cell: Cell): Ground {
    const { map } = this.view;
    const [terrain, species] = [map.terrain(cell), map.species(cell)];
    if (terrain === null) return { glyph: '  ', fg: PAPER, bg: this.painter.mist(cell) };
    const ground = this.painter.ground(cell, terrain, species?.kind === 'plant');
    return species && !isHerb(species)
      ? { ...ground, ...speciesTile(species), fg: species.colour }
      : ground;
  }

  private pixel(cell: Cell): Colour {
    const { glyph, fg, bg } = this.tile(cell);
    return glyph.trim() && !/[·.]/.test(glyph) ? mix(bg, fg, 0.35) : bg;
  }

  draw(): void {
    const { pane } = this;
    const painted = pane.display.depth === 'full' && !pane.display.ascii;
    for (let y = 0; y < pane.height; y++) {
      for (let x = 0; x < pane.width; x++) {
        const cell = this.cellAt(x, 2 * y, 2);
        if (painted && !LANDMARKS.includes(this.view.map.terrain(cell))) {
          pane.pixels(
            x,
            y,
            this.pixel(this.cellAt(x, 2 * y, 1)),
            this.pixel(this.cellAt(x, 2 * y + 1, 1)),
          );
        } else {
          const tile = this.tile(cell);
          pane.put(x, y, tile.glyph[this.scale === 0.5 ? x % 2 : 0]!, tile);
        }
      }
    }
  }
}

const HERO_SPOT = { fg: 16, bg: 231, bold: true };

/** The whole board and the hero, for a pane with no room for names. */
export function drawBareOverview(room: Pane, view: View): void {
  const chart = new Chart(room, view);
  chart.draw();
  if (view.hero) chart.pane.put(...chart.spot(view.hero.cell), '@', HERO_SPOT);
}

/** The whole board, with its places named. */
export function drawOverview(
  room: Pane,
  view: View,
  onClick: (cell: Cell) => void,
  marked?: Cell,
): void {
  const { map, hero } = view;
  const chart = new Chart(room, view);
  const { pane } = chart;
  chart.draw();
  const names = new Names(view.content);
  for (const { id, centre } of map.places()) {
    const [x, y] = chart.spot(centre);
    const label = ` ${names.place(id)} `;
    const left = clamp(x - (label.length >> 1), 0, Math.max(0, pane.width - label.length));
    pane.text(left, y > 1 ? y - 2 : y + 2, label, { ...INK.heading, bg: PAPER });
  }
  for (const { centre, guards, clearedIn } of view.saga?.sites() ?? []) {
    const leader = clearedIn === null ? guards[0]?.species : undefined;
    if (leader)
      pane.put(...chart.spot(centre), leader.letter, { fg: leader.colour, bg: PAPER, bold: true });
  }
  for (const { cell, kind } of map.finds())
    pane.put(...chart.spot(cell), FIND_TILES[kind].glyph[0]!, FIND_TILES[kind]);
  if (marked !== undefined) {
    const [x, y] = chart.spot(marked);
    pane.put(x - 1, y, '[', { ...INK.bright, bg: FILL.flash });
    pane.put(x + 1, y, ']', { ...INK.bright, bg: FILL.flash });
  }
  if (hero) pane.put(...chart.spot(hero.cell), '@', HERO_SPOT);
  if (hero && marked === undefined) pane.restCursor(...chart.spot(hero.cell));
  pane.onClick((_, x, y) => onClick(chart.cellAt(x, 2 * y, 2)));
}
