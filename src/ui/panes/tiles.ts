import type { Cell } from '../../core/grid';
import type { View } from '../../game/view/view';
import { inKnownAura } from '../../game/view/wayfinding';
import type { Species } from '../../rules/tables';
import { grain, lookOf, type Look } from '../art/scenery';
import { PAPER, type Style } from '../palette';

/** One cell of the world: two columns, so that it looks square. */
export interface Tile extends Style {
  glyph: string;
}

export const KEY_TILE: Tile = { glyph: '◆ ', fg: 220, bold: true };

const UNSEEN: Tile = { glyph: '  ', bg: PAPER };
const REMEMBERED = { ground: 238, solid: 60, hazard: 97, bg: 233 };
const TINT = { fire: 130, aura: 58, hunter: 52 };
/** The ground's shade by distance from the hero, as if he carried a lantern. */
const LANTERN = [236, 236, 236, 235, 235, 235, 234];

export function speciesTile(species: Species): Tile {
  const bold = species.kind !== 'plant' || species.poisonous;
  return { glyph: `${species.letter} `, fg: species.colour, bold };
}

export function terrainLook({ map, content }: View, cell: Cell): Look | null {
  const terrain = map.terrain(cell);
  if (terrain === null) return null;
  const place = map.placeAt(cell);
  return lookOf(terrain, content.locations.find(({ id }) => id === place)?.scenery ?? place);
}

function tintOf(view: View, cell: Cell, look: Look): number {
  const { map, hero } = view;
  if (hero && hero.burn.left > 0 && map.grid.range(hero.cell, cell) <= 1) return TINT.fire;
  if (view.champion && map.sighting(cell)?.danger === 'attacks') return TINT.hunter;
  if (look.bg !== undefined) return look.bg;
  if (inKnownAura(map, cell)) return TINT.aura;
  const distance =
    hero && view.champion ? Math.sqrt(map.grid.squaredDistance(hero.cell, cell)) : Infinity;
  return LANTERN[Math.round(distance)] ?? LANTERN.at(-1)!;
}

/** Returns a function that draws any cell as the hero knows it. */
export function tilesOf(view: View): (cell: Cell) => Tile {
  const { map } = view;
  const finds = new Map(map.finds().map(({ cell }) => [cell, KEY_TILE]));
  return (cell) => {
    const look = terrainLook(view, cell);
    const find = finds.get(cell);
    if (!look) return find ?? UNSEEN;
    const species = map.species(cell);
    const texture = grain(cell);
    const glyph = look.glyphs[texture % look.glyphs.length]!;
    if (map.inSight(cell)) {
      const bg = tintOf(view, cell, look);
      const top = species ? speciesTile(species) : find;
      return top
        ? { ...top, bg }
        : { glyph, fg: look.colours[(texture >> 4) % look.colours.length], bg };
    }
    const { bg } = REMEMBERED;
    if (find) return { ...find, bg };
    if (species) {
      const hazard = species.kind === 'plant' && species.poisonous;
      return {
        glyph: speciesTile(species).glyph,
        fg: hazard ? REMEMBERED.hazard : REMEMBERED.ground,
        bg,
      };
    }
    const terrain = map.terrain(cell);
    // Landmarks keep their colour, so that they can be found again.
    if (terrain === 'cottage' || terrain === 'gate') return { glyph, fg: look.colours[0], bg };
    const flat = terrain === 'ground' || terrain === 'road';
    return { glyph, fg: flat ? REMEMBERED.ground : REMEMBERED.solid, bg };
  };
}
