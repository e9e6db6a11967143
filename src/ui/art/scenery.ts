import type { Terrain } from '../../rules/terrain';

/** How a kind of terrain is drawn: one of `glyphs`, two columns each, in one of `colours`. */
export interface Look {
  name: string;
  glyphs: readonly string[];
  colours: readonly number[];
  bg?: number;
}

const WILDS: Record<Terrain, Look> = {
  ground: { name: 'Open ground', glyphs: ['· '], colours: [240, 59, 65] },
  road: { name: 'Road', glyphs: ['░░'], colours: [95] },
  plot: { name: 'Plot', glyphs: ['= '], colours: [179], bg: 94 },
  rock: { name: 'Rock', glyphs: ['▲ '], colours: [246, 244, 248], bg: 237 },
  oldTree: { name: 'Old tree', glyphs: ['♣ '], colours: [28, 34, 64] },
  ice: { name: 'Ice', glyphs: ['- ', '· ', '- '], colours: [195, 153, 159], bg: 24 },
  water: { name: 'Water', glyphs: ['≈ ', '≈ ', '~ '], colours: [33, 39, 32], bg: 17 },
  cottage: { name: 'Your cottage', glyphs: ['⌂ '], colours: [229], bg: 130 },
  pedlar: { name: 'The pedlar', glyphs: ['P '], colours: [16], bg: 179 },
  gate: { name: "The lair's gate", glyphs: ['Ω '], colours: [220], bg: 88 },
};

/** What each region does its own way, by place or by kind of scenery. */
const REGIONS: Record<string, Partial<Record<Terrain, Partial<Look>>>> = {
  home: {
    ground: { name: 'Your yard', glyphs: ["' ", '· ', '· ', '· '], colours: [107, 71, 143] },
  },
  forest: {
    ground: { name: 'Forest floor', glyphs: ['· ', "' ", '· '], colours: [23, 22, 29] },
    oldTree: { name: 'Black pine', glyphs: ['♠ ', '♠ ', '♣ '], colours: [29, 30, 35] },
  },
  village: {
    ground: { name: 'Trodden snow', glyphs: ['· ', '· ', "' "], colours: [110, 146, 103] },
    rock: { name: 'House', glyphs: ['▓▓'], colours: [131, 137, 131], bg: 52 },
    road: { name: 'Cobbles', colours: [103] },
  },
  ruins: {
    ground: { name: 'Rubble', glyphs: ['· ', '. ', ': '], colours: [96, 97, 60] },
    rock: { name: 'Ruined wall', glyphs: ['▒▒', '▓▓', '▒▒'], colours: [139, 103, 138], bg: 236 },
    road: { name: 'Old paving', colours: [60] },
  },
  lair: {
    ground: { name: 'Scorched earth', colours: [88, 124, 130] },
    rock: { name: 'Blackened crag', colours: [160, 124, 166], bg: 52 },
    road: { colours: [88] },
  },
};

const LOOKS = new Map(
  Object.entries(REGIONS).map(([region, own]) => {
    const looks = Object.entries(WILDS).map(([id, look]) => [
      id,
      { ...look, ...own[id as Terrain] },
    ]);
    return [region, Object.fromEntries(looks) as Record<Terrain, Look>];
  }),
);

export function lookOf(terrain: Terrain, region: string | null): Look {
  return (LOOKS.get(region ?? '') ?? WILDS)[terrain];
}

/** A number that is always the same for a cell, for texture that holds still. */
export function grain(cell: number): number {
  return Math.imul(cell ^ (cell >> 7), 0x9e3779b1) >>> 16;
}

/** The colour of open ground, and of harmless plants, in each season. */
export const SEASON_COLOURS: Record<string, { ground: number; plants?: number }> = {
  spring: { ground: 65 },
  summer: { ground: 101, plants: 143 },
  autumn: { ground: 130, plants: 172 },
  winter: { ground: 252, plants: 109 },
};
