// Light falls off from the hero, from fire and from the cottage window.
import type { Cell } from '../../core/grid';
import type { View } from '../../game/view/view';
import {
  cubeLevels,
  FIRST_CUBE,
  FIRST_GREY,
  rgb,
  shade,
  type Colour,
  type Depth,
} from '../drawing/colour';
import { PAPER } from '../drawing/palette';

/** How bright the ground is at the hero's feet, at the edge of his sight, and in his memory. */
const LEVELS = { near: 1.45, far: 1.02, everywhere: 0.95, remembered: 0.62, rememberedInk: 0.72 };
const WARM = rgb(0x8c4c08);
const COOL = rgb(0x000208);
const GLOW = { window: 3.5, flame: 2.6 };
/** Light comes in steps, so that a stride repaints fewer cells. */
const STEPS = 6;

/** A darker colour of the same hue. The cube's darkest shades stay, or their hue would be lost. */
function dimOf256(colour: Colour, layer: 'fg' | 'bg'): Colour {
  if (colour >= FIRST_GREY)
    return Math.max(PAPER + 1, colour - (layer === 'fg' ? 5 : colour > 236 ? 3 : 1));
  const levels = cubeLevels(colour);
  const [high, low] = [Math.max(...levels), Math.min(...levels)];
  const by = high > 2 ? 1 : high > 1 && (layer === 'bg' || low > 0) ? 1 : 0;
  return levels.reduce((index, level) => index * 6 + Math.max(0, level - by), 0) + FIRST_CUBE;
}

export class Light {
  private readonly glows = new Map<Cell, number>();

  constructor(
    private readonly view: View,
    private readonly depth: Depth,
  ) {
    const { map, hero, homestead, content } = view;
    if (depth !== 'full') return;
    if (homestead) this.shine(homestead.cottage, GLOW.window);
    if (!hero) return;
    if (hero.burn.left > 0) this.shine(hero.cell, GLOW.window);
    for (const { cell } of map.fires()) this.shine(cell, GLOW.flame);
    const glowing = map.sightings(
      hero.cell,
      content.valley.sight,
      (species) => species.kind === 'tree' && species.glows === true,
    );
    for (const { cell } of glowing) this.shine(cell, GLOW.flame);
  }

  private shine(source: Cell, reach: number): void {
    const { grid } = this.view.map;
    for (const cell of grid.square(source, Math.floor(reach))) {
      const glow = 0.45 * (1 - Math.sqrt(grid.squaredDistance(source, cell)) / reach);
      if (glow > (this.glows.get(cell) ?? 0)) this.glows.set(cell, glow);
    }
  }

  /** From 0 at the edge of his sight to 1 at his feet; null where he sees the whole board. */
  private nearness(cell: Cell): number | null {
    const { map, hero, champion, content } = this.view;
    if (!hero || !champion) return null;
    const away = Math.sqrt(map.grid.squaredDistance(hero.cell, cell)) / content.valley.sight;
    return Math.round(STEPS * Math.max(0, 1 - away)) / STEPS;
  }

  lit(colour: Colour, cell: Cell, layer: 'fg' | 'bg'): Colour {
    if (this.depth === 'basic') return colour;
    const nearness = this.nearness(cell);
    if (this.depth === '256')
      return layer === 'bg' && colour >= FIRST_GREY
        ? colour + Math.round(2 * (nearness ?? 0))
        : colour;
    const level =
      nearness === null ? LEVELS.everywhere : LEVELS.far + (LEVELS.near - LEVELS.far) * nearness;
    return shade(colour, level, WARM, this.glows.get(cell) ?? 0);
  }

  /** Remembered ground keeps its hue, and only dims and cools. */
  remembered(colour: Colour, cell: Cell, layer: 'fg' | 'bg'): Colour {
    if (this.depth === '256') return dimOf256(colour, layer);
    if (this.depth === 'basic')
      return layer === 'fg' && colour > 8 && colour < 16 ? colour - 8 : colour === 7 ? 8 : colour;
    const glow = this.glows.get(cell);
    const level = layer === 'fg' ? LEVELS.rememberedInk : LEVELS.remembered;
    return glow ? shade(colour, level + glow / 2, WARM, glow) : shade(colour, level, COOL, 1);
  }
}
