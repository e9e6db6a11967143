// What the land looks like. Every glyph is two columns wide.
import type { Terrain } from '../../rules/world/terrain';
import type { Paint } from '../drawing/colour';

export interface Look {
  name: string;
  /** Where the ground's colour tells what it is. One is chosen for each cell. */
  glyphs: readonly string[];
  /** Where glyphs must tell it all. */
  bare?: readonly string[];
  /** Without these it takes the colours of the season's leaves and turf. */
  ink?: Paint;
  paper?: Paint;
}

/** The land in one season. */
interface Foliage {
  turf: Paint;
  /** The ground under plants. */
  lush: Paint;
  /** Specks on the turf. */
  speck: Paint;
  leaves: readonly Paint[];
  /** Harmless plants take this tint. */
  herb: Paint;
}

const BLANK = '  ';
const sparse = (gaps: number, ...glyphs: string[]): string[] => [
  ...new Array<string>(gaps).fill(BLANK),
  ...glyphs,
];

const SPRING: Foliage = {
  turf: [0x27431f, 234, 0],
  lush: [0x2b5622, 234, 0],
  speck: [0x4a7a3a, 65, 2],
  leaves: [
    [0x58b254, 34, 2],
    [0x7cc85c, 76, 10],
    [0x469e5c, 35, 2],
    [0xe2a9c8, 218, 10],
  ],
  herb: [0x6cc04a, 70, 2],
};

const FOLIAGE: Record<string, Foliage> = {
  spring: SPRING,
  summer: {
    turf: [0x48461c, 234, 0],
    lush: [0x56591c, 234, 0],
    speck: [0x857c38, 101, 3],
    leaves: [
      [0x4c9c38, 28, 2],
      [0x74aa34, 70, 2],
    ],
    herb: [0xc0b850, 143, 3],
  },
  autumn: {
    turf: [0x47301a, 234, 0],
    lush: [0x583a16, 234, 0],
    speck: [0x96592a, 130, 1],
    leaves: [
      [0xe88430, 208, 3],
      [0xd8552e, 166, 1],
      [0xe8b83c, 178, 3],
    ],
    herb: [0xd08c38, 172, 3],
  },
  winter: {
    turf: [0x55647c, 238, 0],
    lush: [0x5c6c82, 238, 0],
    speck: [0xb4c4dc, 252, 15],
    leaves: [
      [0xcfe4e4, 152, 6],
      [0xe8f2f8, 195, 7],
    ],
    herb: [0x9cb8bc, 109, 6],
  },
};

/** A game without seasons stays in spring, as does a season that a mod has made up. */
export function foliageOf(season: string | undefined): Foliage {
  return season !== undefined && Object.hasOwn(FOLIAGE, season) ? FOLIAGE[season]! : SPRING;
}

const WILDS: Record<Terrain, Look> = {
  ground: { name: 'Open ground', glyphs: sparse(9, '· ', ' .'), bare: ['· '] },
  road: {
    name: 'Road',
    glyphs: sparse(7, '· '),
    bare: ['░░'],
    ink: [0x8c7350, 137, 8],
    paper: [0x5f4c32, 238, 0],
  },
  plot: { name: 'Plot', glyphs: ['≡ '], ink: [0xa07848, 179, 0], paper: [0x4a2e1a, 58, 3] },
  rock: { name: 'Rock', glyphs: ['▲ '], ink: [0x9a958e, 247, 7], paper: [0x4b494e, 239, 0] },
  oldTree: { name: 'Old tree', glyphs: ['♣ '] },
  ice: {
    name: 'Ice',
    glyphs: sparse(2, '/ ', ' -'),
    bare: ['- '],
    ink: [0xc8ecfa, 195, 14],
    paper: [0x3f7396, 30, 0],
  },
  water: {
    name: 'Water',
    glyphs: ['≈ ', '≈ ', '~ ', ' ~'],
    bare: ['≈ '],
    ink: [0x5b9be0, 39, 12],
    paper: [0x173f78, 17, 0],
  },
  cottage: {
    name: 'Your cottage',
    glyphs: ['⌂ '],
    ink: [0xfff0c8, 230, 0],
    paper: [0x9c4e1c, 130, 3],
  },
  pedlar: { name: 'The pedlar', glyphs: ['P '], ink: [0x201400, 16, 0], paper: [0xd8a848, 179, 3] },
  gate: {
    name: "The lair's gate",
    glyphs: ['Ω '],
    ink: [0xffd850, 220, 15],
    paper: [0x8a1410, 88, 1],
  },
};

/** Masonry shows its top, and its face where nothing stands in front. */
export const WALL: Record<'top' | 'face', Look> = {
  top: {
    name: 'Wall',
    glyphs: [BLANK],
    bare: ['▓▓'],
    ink: [0x7e7a72, 144, 7],
    paper: [0x7e7a72, 144, 0],
  },
  face: {
    name: 'Wall',
    glyphs: ['▀▀'],
    bare: ['▓▓'],
    ink: [0x7e7a72, 144, 7],
    paper: [0x46423e, 240, 0],
  },
};

const HOUSE: typeof WALL = {
  top: {
    name: 'House',
    glyphs: ['▄▄'],
    bare: ['/\\'],
    ink: [0x8f3b2c, 131, 9],
    paper: [0xb9c2d0, 252, 0],
  },
  face: {
    name: 'House',
    glyphs: ['■ ', ' ■'],
    bare: ['▓▓'],
    ink: [0xffc860, 221, 7],
    paper: [0x54402e, 95, 0],
  },
};

const RUIN: typeof WALL = {
  top: {
    ...WALL.top,
    name: 'Ruined wall',
    bare: ['▓▓'],
    ink: [0x746a88, 103, 8],
    paper: [0x746a88, 103, 0],
  },
  face: {
    ...WALL.face,
    name: 'Ruined wall',
    bare: ['▓▓'],
    ink: [0x746a88, 103, 8],
    paper: [0x463e56, 60, 0],
  },
};

/** What a region does its own way. */
export interface Region {
  /** It fades into the season's turf at the region's edge. */
  turf: number;
  speck?: Paint;
  /** What its rock is, if that was built. */
  walls?: typeof WALL;
  looks?: Partial<Record<Terrain, Partial<Look>>>;
}

/** By place, or by kind of scenery. */
export const REGIONS = new Map<string, Region>([
  [
    'forest',
    {
      turf: 0x0c2a2c,
      speck: [0x2a6058, 23, 6],
      looks: { oldTree: { glyphs: ['♠ '], ink: [0x3c9a80, 29, 6] } },
    },
  ],
  [
    'village',
    {
      turf: 0x46587a,
      speck: [0x93a8cc, 110, 12],
      walls: HOUSE,
      looks: { road: { ink: [0x8a8ca0, 146, 8], paper: [0x5c5a68, 240, 0] } },
    },
  ],
  [
    'ruins',
    {
      turf: 0x352844,
      speck: [0x6a5884, 97, 5],
      walls: RUIN,
      looks: { road: { ink: [0x7c6c88, 103, 8], paper: [0x544a5c, 238, 0] } },
    },
  ],
  [
    'lair',
    {
      turf: 0x38120c,
      speck: [0xb0401c, 124, 1],
      looks: {
        rock: { ink: [0xb8503c, 160, 1], paper: [0x3a1616, 52, 0] },
        road: { ink: [0x9a4424, 124, 1], paper: [0x522618, 236, 0] },
      },
    },
  ],
]);

const LOOKS = new Map(
  [...REGIONS.values()].map((region) => {
    const looks = Object.entries(WILDS).map(([id, look]) => [
      id,
      { ...look, ...region.looks?.[id as Terrain] },
    ]);
    return [region, Object.fromEntries(looks) as Record<Terrain, Look>];
  }),
);

export function lookOf(terrain: Terrain, region?: Region): Look {
  return (region ? LOOKS.get(region)! : WILDS)[terrain];
}

export const ASH: Look = {
  name: 'Ash',
  glyphs: [', ', ' .', BLANK],
  bare: [', '],
  ink: [0x77706c, 242, 8],
  paper: [0x242122, 232, 0],
};

/** What he has never seen lies under mist of these shades. */
export const MIST = [0x090b10, 0x151a26] as const;
