// The land of one cell, before light falls on it.
import { clamp } from '../../core/arithmetic';
import { NOWHERE, type Cell } from '../../core/grid';
import { memoize } from '../../core/memoize';
import type { View } from '../../game/view/view';
import type { Terrain } from '../../rules/world/terrain';
import {
  ASH,
  foliageOf,
  lookOf,
  MIST,
  REGIONS,
  WALL,
  type Look,
  type Region,
} from '../art/scenery';
import { grain, patches } from '../art/texture';
import type { Display } from '../drawing/canvas';
import { mix, pick, rgb, shade, type Colour } from '../drawing/colour';
import { PAPER } from '../drawing/palette';
import type { Tile } from './marks';

/** A tile with both of its colours. */
export type Ground = Tile & { fg: Colour; bg: Colour };

/** A region's turf fades out over this many cells, and never quite hides the season. */
const FRINGE = 4;
const STRONGEST_REGION = 0.7;
const MIST_SHADES = 5;

/** What never changes about a cell. */
interface Setting {
  region: Region | undefined;
  /** The nearest region, and how much of its colour shows here. */
  tint: number;
  share: number;
  walls: typeof WALL | undefined;
  texture: number;
  /** The brightness of its patch of ground. */
  mottle: number;
  mist: Colour;
}

const settingsOn = memoize<object, Map<Cell, Setting>>(() => new Map());

function surveyed({ map, content, saga }: View, cell: Cell): Setting {
  const { x, y } = map.grid.point(cell);
  const regionOf = (id: string | null): Region | undefined =>
    REGIONS.get(content.locations.find((location) => location.id === id)?.scenery ?? id ?? '');
  let [tint, share] = [0, 0];
  for (const { id, centre, radius } of map.places()) {
    const beyond = Math.sqrt(map.grid.squaredDistance(centre, cell)) - radius;
    const felt = STRONGEST_REGION * clamp(0.5 - beyond / FRINGE, 0, 1);
    if (regionOf(id) && felt > share) [tint, share] = [regionOf(id)!.turf, felt];
  }
  const site = saga?.sites().find(({ centre, row }) => {
    const side = Math.max(row.drawing.length, row.drawing[0]!.length);
    return map.grid.range(centre, cell) <= side >> 1;
  });
  const region = regionOf(map.placeAt(cell));
  const haze = Math.floor(patches(x, 2 * y, 9) * MIST_SHADES) / MIST_SHADES;
  const texture = grain(x, y);
  return {
    region,
    tint,
    share,
    texture,
    walls: site ? (site.row.walled ? WALL : undefined) : region?.walls,
    mottle: 0.84 + 0.08 * Math.floor(4 * patches(x, y, 4)) + (texture % 4 === 0 ? 0.04 : 0),
    mist: mix(mix(rgb(MIST[0]), rgb(MIST[1]), haze), rgb(tint), share / 4),
  };
}

export function tileOfLook(look: Look, { depth, ascii }: Display, texture: number = 0): Tile {
  const blocky = ascii && look.bare && /[▀▄]/.test(look.glyphs[0]!);
  const glyphs = depth === 'basic' || blocky ? (look.bare ?? look.glyphs) : look.glyphs;
  return {
    glyph: glyphs[texture % glyphs.length]!,
    fg: look.ink && pick(look.ink, depth),
    bg: look.paper && pick(look.paper, depth),
  };
}

/** Draws the land as the hero knows it, in its season and region. */
export class TerrainPainter {
  private readonly foliage;
  private readonly settings: Map<Cell, Setting>;

  constructor(
    private readonly view: View,
    private readonly display: Display,
  ) {
    this.foliage = foliageOf(view.saga?.calendar?.season.id);
    this.settings = settingsOn(view.map.grid);
  }

  private setting(cell: Cell): Setting {
    let setting = this.settings.get(cell);
    if (!setting) this.settings.set(cell, (setting = surveyed(this.view, cell)));
    return setting;
  }

  mist(cell: Cell): Colour {
    return this.display.depth === 'full' ? this.setting(cell).mist : PAPER;
  }

  /** The colour of a harmless plant, which is scenery and should not catch the eye. */
  herb(own: Colour): Colour {
    const { depth } = this.display;
    const herb = pick(this.foliage.herb, depth);
    return depth === 'full' ? shade(mix(own, herb, 0.55), 0.82) : herb;
  }

  /** `overgrown` is for ground with a plant on it. */
  ground(cell: Cell, terrain: Terrain, overgrown: boolean = false): Ground {
    const { foliage, display } = this;
    const { depth } = display;
    const setting = this.setting(cell);
    const { region, tint, share, texture, mottle, walls } = setting;
    const look = this.look(cell, terrain, setting);
    const tile = tileOfLook(look, display, texture);
    // The palette has no dark greens or browns, so there the specks must colour the turf.
    if (depth === '256' && look.paper === undefined && look.bare) tile.glyph = look.bare[0]!;
    const leaves = foliage.leaves[(texture >> 5) % foliage.leaves.length]!;
    const fg =
      tile.fg ?? pick(terrain === 'oldTree' ? leaves : (region?.speck ?? foliage.speck), depth);
    const turf = pick(overgrown ? foliage.lush : foliage.turf, depth);
    if (depth !== 'full') return { glyph: tile.glyph, fg, bg: tile.bg ?? turf };
    const own = tile.bg ?? mix(turf, rgb(tint), share);
    const shadow = terrain === 'oldTree' ? 0.62 : 1;
    const built = terrain === 'rock' && walls !== undefined;
    const varied = built ? 1 : tile.bg === undefined ? mottle : (1 + mottle) / 2;
    return { glyph: tile.glyph, fg, bg: shade(own, shadow * varied) };
  }

  private look(cell: Cell, terrain: Terrain, { region, walls }: Setting): Look {
    const { map } = this.view;
    if (terrain === 'ground' && map.inSight(cell) && map.isAsh(cell)) return ASH;
    if (terrain !== 'rock' || !walls) return lookOf(terrain, region);
    const below = map.grid.toward(cell, 'down');
    return below !== NOWHERE && map.terrain(below) === 'rock' ? walls.top : walls.face;
  }
}
