import type { Cell } from '../../core/grid';
import type { View } from '../../game/view/view';
import type { Species } from '../../rules/tables/tables';
import { TERRAIN, type Terrain } from '../../rules/world/terrain';
import { grain } from '../art/texture';
import type { Display } from '../drawing/canvas';
import { mix, pick, shade, type Colour, type Paint } from '../drawing/colour';
import { Light } from './light';
import {
  BAIT,
  cropTile,
  FIND_TILES,
  isHerb,
  sightingTile,
  speciesTile,
  stanceOf,
  STANCES,
  type Tile,
} from './marks';
import { TerrainPainter, type Ground } from './terrain';
import { TINTS, tintsOf, type Tint } from './tints';

const FLAMES: { glyph: string; paper: Paint }[] = [
  { glyph: '^^', paper: [0xb43a06, 130, 1] },
  { glyph: "^'", paper: [0x9c2206, 124, 1] },
  { glyph: '^^', paper: [0x841404, 88, 1] },
];
const NOTHING: Tile = { glyph: '  ' };
const HERO = { ink: [0x1a1000, 16, 0], paper: [0xf6d060, 221, 11] } as const;
/** Creatures and crops stand in their own shadow, which sets them off from snow or firelight. */
const SHADOW = 0.45;
/** They keep their colour when out of sight, so that they can be found again. */
const LANDMARKS: readonly Terrain[] = ['cottage', 'gate', 'pedlar'];

/** Draws any cell as the hero knows it. */
export class TilePainter {
  private readonly terrain: TerrainPainter;
  private readonly light: Light;
  private readonly things: Map<Cell, Tile>;
  private readonly tintAt: (cell: Cell) => Tint | undefined;

  constructor(
    private readonly view: View,
    private readonly display: Display,
    highlight?: (cell: Cell) => Tint | undefined,
  ) {
    const { map } = view;
    const tints = tintsOf(view);
    this.terrain = new TerrainPainter(view, display);
    this.light = new Light(view, display.depth);
    this.tintAt = (cell) => highlight?.(cell) ?? tints(cell);
    this.things = new Map([
      ...map.crops().map((crop) => [crop.cell, cropTile(crop, display.ascii)] as const),
      ...map.finds().map(({ cell, kind }) => [cell, FIND_TILES[kind]] as const),
      ...map.baits().map((cell) => [cell, BAIT] as const),
    ]);
  }

  tile(cell: Cell): Tile {
    const { map } = this.view;
    const terrain = map.terrain(cell);
    if (terrain === null) return on(this.things.get(cell) ?? NOTHING, this.terrain.mist(cell));
    const species = map.species(cell);
    const ground = this.terrain.ground(cell, terrain, species?.kind === 'plant');
    if (species && isHerb(species)) {
      ground.glyph = speciesTile(species).glyph;
      ground.fg = this.terrain.herb(species.colour);
    }
    if (LANDMARKS.includes(terrain) && !species) return { ...ground, bold: true };
    if (map.inSight(cell)) return this.seen(cell, terrain, ground);

    const bg = this.light.remembered(ground.bg, cell, 'bg');
    const thing = this.things.get(cell);
    if (thing) return on(thing, bg);
    if (species && !isHerb(species)) {
      const fg = this.light.remembered(species.colour, cell, 'fg');
      // What would poison him is as plain in memory as in sight.
      const bold = species.kind === 'plant' && species.poisonous;
      return { glyph: speciesTile(species).glyph, fg, bg, bold };
    }
    const glyph = this.display.depth === 'basic' && ground.glyph === '· ' ? '˙ ' : ground.glyph;
    const layer = glyph === '▀▀' || glyph === '▄▄' ? 'bg' : 'fg';
    return { glyph, fg: this.light.remembered(ground.fg, cell, layer), bold: false, bg };
  }

  private seen(cell: Cell, terrain: Terrain, ground: Ground): Tile {
    const { map, round } = this.view;
    const { depth } = this.display;
    const species = map.species(cell);
    const sighting = species && !isHerb(species) ? map.sighting(cell) : undefined;
    const top = sighting ? sightingTile(sighting) : this.things.get(cell);
    if (map.isAlight(cell)) {
      const { glyph, paper } = FLAMES[(grain(cell, 0) + round) % FLAMES.length]!;
      return on(
        sighting ? top! : { glyph, fg: pick(TINTS.fire.ink, depth), bold: true },
        pick(paper, depth),
      );
    }
    const lit = this.light.lit(ground.bg, cell, 'bg');
    const stance = sighting && stanceOf(sighting);
    if (stance) return on(top!, pick(STANCES[stance].paper, depth));

    const tile = top ?? { glyph: ground.glyph, fg: this.light.lit(ground.fg, cell, 'fg') };
    const tint = TERRAIN[terrain].passable ? this.tintAt(cell) : undefined;
    if (cell === this.view.hero?.cell) {
      const glyph = tile.glyph[0] + (tint?.mark ?? ' ');
      return { glyph, fg: pick(HERO.ink, depth), bg: pick(HERO.paper, depth), bold: true };
    }
    if (!tint) return on(tile, top ? this.under(species, lit) : lit);
    const paper = pick(tint.paper, depth);
    const bg = depth === 'full' ? mix(lit, paper, tint.harmful ? 0.85 : 0.6) : paper;
    if (top)
      return on(top.glyph[1] === ' ' ? { ...top, glyph: top.glyph[0] + tint.mark } : top, bg);
    return { glyph: tile.glyph[0] + tint.mark, fg: pick(tint.ink, depth), bg, bold: tint.harmful };
  }

  private under(species: Species | undefined, lit: Colour): Colour {
    const { depth } = this.display;

    if (depth !== 'full' || species?.kind === 'tree') return lit;
    return shade(lit, species?.kind === 'plant' ? 0.7 : SHADOW);
  }
}

/** Spelt out, since a spread for every cell of every frame is slow. */
const on = ({ glyph, fg, bold }: Tile, bg: Colour): Tile => ({ glyph, fg, bold, bg });
