// The things that stand on the ground. They are bold, so that every theme keeps them legible.
import type { CropView, Sighting } from '../../game/view/map-view';
import { isGreat } from '../../rules/monsters/nature';
import type { Species } from '../../rules/tables/tables';
import type { Find } from '../../rules/world/state';
import type { Paint } from '../drawing/colour';
import { INK, type Style } from '../drawing/palette';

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
export const BAIT: Tile = { glyph: '¤ ', fg: 210, bold: true };

/** A creature's second column, and the ground under it, tell how it stands toward the hero. */
export const STANCES = {
  attacks: { mark: '!', paper: [0xa81616, 124, 1], means: 'It is after you, or could be.' },
  stronger: { mark: '•', paper: [0x521418, 52, 0], means: 'It would hurt to walk into it.' },
  champion: { mark: '★', paper: [0x521418, 52, 0], means: 'A champion, a lord or worse.' },
  dazed: { mark: '?', paper: [0x3a2450, 53, 0], means: 'It will miss its next turn.' },
  fleeing: { mark: '~', paper: [0x24242a, 235, 0], means: 'It is running away.' },
} satisfies Record<string, { mark: string; paper: Paint; means: string }>;

export function stanceOf({
  species,
  aim,
  dazed,
  danger,
  mutation,
}: Sighting): keyof typeof STANCES | null {
  if (aim === 'fleeing') return 'fleeing';
  if (dazed) return 'dazed';
  if (danger === 'attacks') return 'attacks';
  if (species.kind === 'plant' || danger === 'none') return null;
  const great = species.kind === 'monster' && isGreat(species);
  return great || mutation ? 'champion' : 'stronger';
}

/** Whether it is mere greenery. */
export function isHerb(species: Species): boolean {
  return species.kind === 'plant' && !species.poisonous && species.strengthens === 0;
}

export function speciesTile(species: Species): Tile {
  return { glyph: `${species.letter} `, fg: species.colour, bold: !isHerb(species) };
}

export function sightingTile(sighting: Sighting): Tile {
  const { letter, colour } = sighting.species;
  const stance = stanceOf(sighting);
  if (!stance) return speciesTile(sighting.species);
  const fg = stance === 'attacks' ? INK.bright.fg : stance === 'fleeing' ? INK.soft.fg : colour;
  return { glyph: letter + STANCES[stance].mark, fg, bold: true };
}

const CROPS = {
  // Chivalry grows as one stalk, and Health as a bush.
  chivalry: { seed: '. ', sprout: 'v ', sapling: 'ψ ', grown: '♦ ', ascii: '<>', fg: 117 },
  health: { seed: '..', sprout: 'vv', sapling: 'ψψ', grown: '♥ ', ascii: '<3', fg: 217 },
};

export function cropTile({ kind, stage }: Pick<CropView, 'kind' | 'stage'>, ascii: boolean): Tile {
  const crop = CROPS[kind];
  const ripe = stage === 'grown';
  return { glyph: ripe && ascii ? crop.ascii : crop[stage], fg: crop.fg, bold: true };
}
