import type { Cell } from '../../core/grid';
import type { CropView, Sighting } from '../../game/view/map-view';
import type { View } from '../../game/view/view';
import type { Find } from '../../rules/state';
import type { Species } from '../../rules/tables';
import { TERRAIN } from '../../rules/terrain';
import { grain, lookOf, SEASON_COLOURS, type Look } from '../art/scenery';
import { INK, PAPER, type Style } from '../palette';
import { tintsOf, type Tint } from './tints';

/** One cell of the world: two columns, so that it looks square. */
export interface Tile extends Style {
  glyph: string;
}

export const FIND_TILES: Record<Find['kind'], Tile> = {
  key: { glyph: '◆ ', fg: 220, bold: true },
  seeds: { glyph: ',,', fg: 228, bold: true },
  cache: { glyph: '$ ', fg: 226, bold: true },
  health: { glyph: '+ ', fg: 210, bold: true },
};

const FLAMES: Tile[] = [
  { glyph: '^^', fg: 226, bg: 166, bold: true },
  { glyph: '^^', fg: 220, bg: 160, bold: true },
];
const ASH: Tile = { glyph: ', ', fg: 240, bg: 233 };
export const BAIT: Tile = { glyph: '¤ ', fg: 210, bold: true };
const UNSEEN: Tile = { glyph: '  ', bg: PAPER };
const REMEMBERED = { floor: '˙ ', flat: 241, solid: 60, hazard: 97, bg: 233 };
const HUNTER = 52;
/** The ground's shade by distance from the hero, as if he carried a lantern. */
const LANTERN = [236, 236, 236, 235, 235, 235, 234];

export function speciesTile(species: Species): Tile {
  const bold = species.kind !== 'plant' || species.poisonous;
  return { glyph: `${species.letter} `, fg: species.colour, bold };
}

/** The stage, and then the kind: m for MP, h for HP. */
export function cropTile({ kind, stage }: Pick<CropView, 'kind' | 'stage'>): Tile {
  const [ripe, letter, fg] =
    kind === 'chivalry' ? (['♦', 'm', 117] as const) : (['♥', 'h', 217] as const);
  const glyph = { seed: '.', sprout: 'v', sapling: 'ψ', grown: ripe }[stage] + letter;
  return { glyph, fg, bold: stage === 'grown' };
}

function sightingTile({ species, aim, dazed }: Sighting): Tile {
  const tile = speciesTile(species);
  if (aim === 'fleeing') return { glyph: `${species.letter}~`, ...INK.soft };
  return dazed || aim === 'hunting'
    ? { ...tile, glyph: species.letter + (dazed ? '?' : '!') }
    : tile;
}

export function terrainLook({ map, content }: View, cell: Cell): Look | null {
  const terrain = map.terrain(cell);
  if (terrain === null) return null;
  const place = map.placeAt(cell);
  return lookOf(terrain, content.locations.find(({ id }) => id === place)?.scenery ?? place);
}

function rememberedTile({ map }: View, cell: Cell, ground: Tile): Tile {
  const [species, terrain] = [map.species(cell), map.terrain(cell)!];
  if (species) {
    const notable =
      species.kind === 'plant' && species.poisonous ? REMEMBERED.hazard : REMEMBERED.flat;
    return {
      glyph: speciesTile(species).glyph,
      fg: species.kind === 'tree' ? species.colour : notable,
    };
  }
  // Landmarks keep their colour, so that they can be found again.
  if (terrain === 'cottage' || terrain === 'gate' || terrain === 'pedlar') return ground;
  if (terrain === 'ground') return { glyph: REMEMBERED.floor, fg: REMEMBERED.flat };
  return { glyph: ground.glyph, fg: terrain === 'road' ? REMEMBERED.flat : REMEMBERED.solid };
}

/** Spelt out, since a spread for every cell of every frame is slow. */
const onPaper = ({ glyph, fg, bold }: Tile, bg: number): Tile => ({ glyph, fg, bold, bg });

function lantern({ map, hero, champion }: View, cell: Cell): number {
  const distance =
    hero && champion ? Math.sqrt(map.grid.squaredDistance(hero.cell, cell)) : Infinity;
  return LANTERN[Math.round(distance)] ?? LANTERN.at(-1)!;
}

/** Returns a function that draws any cell as the hero knows it. */
export function tilesOf(
  view: View,
  highlight?: (cell: Cell) => Tint | undefined,
): (cell: Cell) => Tile {
  const { map, champion } = view;
  const things = new Map([
    ...map.crops().map((crop) => [crop.cell, cropTile(crop)] as const),
    ...map.finds().map(({ cell, kind }) => [cell, FIND_TILES[kind]] as const),
    ...map.baits().map((cell) => [cell, BAIT] as const),
  ]);
  const season = SEASON_COLOURS[view.saga?.calendar?.season.id ?? ''];
  const tintAt = tintsOf(view);
  return (cell) => {
    const look = terrainLook(view, cell);
    const thing = things.get(cell);
    if (!look) return thing ?? UNSEEN;
    const texture = grain(cell);
    const glyph = look.glyphs[texture % look.glyphs.length]!;
    const ground = { glyph, fg: look.colours[(texture >> 4) % look.colours.length], bg: look.bg };
    if (season && map.terrain(cell) === 'ground' && texture % 3 > 0) ground.fg = season.ground;
    if (!map.inSight(cell)) {
      const tile = thing ?? rememberedTile(view, cell, ground);
      return onPaper(tile, tile.bg ?? REMEMBERED.bg);
    }

    const sighting = map.sighting(cell);
    const flame = map.isAlight(cell) ? FLAMES[(texture + view.round) % FLAMES.length]! : undefined;
    if (flame) return sighting ? onPaper(sightingTile(sighting), flame.bg!) : flame;
    const top = sighting ? sightingTile(sighting) : (thing ?? (map.isAsh(cell) ? ASH : ground));
    const { species } = sighting ?? {};
    if (season?.plants && species?.kind === 'plant' && !species.poisonous && !species.strengthens)
      top.fg = season.plants;
    if (champion && sighting?.danger === 'attacks') return onPaper(top, HUNTER);
    const tint = TERRAIN[map.terrain(cell)!].passable
      ? (highlight?.(cell) ?? tintAt(cell))
      : undefined;
    if (!tint) return onPaper(top, look.bg ?? lantern(view, cell));
    // The mark tells of it without colour, where the cell's second column has nothing else to say.
    const marked = tint.mark && (top === ground || top.glyph[1] === ' ');
    return {
      ...top,
      glyph: marked ? top.glyph[0] + tint.mark : top.glyph,
      fg: top === ground && marked ? tint.fg : top.fg,
      bg: tint.bg,
    };
  };
}
