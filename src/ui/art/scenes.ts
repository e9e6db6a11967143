// The valley as a picture, at each of its moments. A shade is 0xRRGGBB, and then one of the 256.

export type Shade = readonly [full: number, of256: number];

export interface Scene {
  /** From the top down to the horizon. */
  sky: readonly Shade[];
  /** The sun or the moon, with its place across and down the sky, from 0 to 1. */
  orb?: { shade: Shade; x: number; y: number };
  mountains: Shade;
  /** The caps of the mountains. */
  peaks?: Shade;
  hills: Shade;
  meadow: Shade;
  leaves: readonly Shade[];
  /** Stars, petals, snow or sparks. */
  motes?: Shade;
  lettering: Shade;
  /** How bright it is as a backdrop, if it is dark already. */
  dimmed?: number;
  prop?: keyof typeof PROPS;
}

/** A pixel for each character. */
interface Drawing {
  rows: string[];
  shades: Record<string, Shade>;
}

export const PROPS = {
  cottage: {
    rows: [
      '.......cc...',
      '...rrrrcc...',
      '..rrrrrrrr..',
      '.rrrrrrrrrr.',
      '..wwwwwwww..',
      '..wllwwddw..',
      '..wwwwwddw..',
    ],
    shades: {
      r: [0x9c3c28, 88],
      c: [0x5c5450, 240],
      w: [0xd8c49c, 187],
      l: [0xffb830, 214],
      d: [0x4c2c18, 52],
    },
  },
  grave: {
    rows: [
      '...sss...',
      '..sssss..',
      '..ssdss..',
      '..sddds..',
      '..ssdss..',
      '..ssdss..',
      '.eeeeeee.',
    ],
    shades: { s: [0x8890a0, 246], d: [0x383c4c, 238], e: [0x2c2420, 235] },
  },
} satisfies Record<string, Drawing>;

export const KEY = {
  rows: [
    '.hhg............',
    'hg.gg...........',
    'h...ghhhhhhhhhhh',
    'gg.ggggggggggggg',
    '.ggg.......g.gg.',
    '...........g..g.',
  ],
  shades: { h: [0xfff0a0, 229], g: [0xe8b020, 178] },
} satisfies Drawing;

const SPRING: Scene = {
  sky: [
    [0x2c64a8, 25],
    [0x5c9cd0, 68],
    [0xc4e0d8, 152],
  ],
  orb: { shade: [0xfff8d0, 230], x: 0.9, y: 0.3 },
  mountains: [0x5c7ca0, 67],
  peaks: [0xe4ecf4, 255],
  hills: [0x3c8448, 29],
  meadow: [0x50a03c, 70],
  leaves: [
    [0x1c5c2c, 22],
    [0xf0b4d0, 218],
    [0x28702c, 28],
  ],
  motes: [0xf8d0e0, 225],
  lettering: [0xffffff, 231],
  prop: 'cottage',
};

export const SCENES = {
  spring: SPRING,
  summer: {
    sky: [
      [0x1450b0, 26],
      [0x4494dc, 32],
      [0xe8dca0, 187],
    ],
    orb: { shade: [0xffe860, 227], x: 0.92, y: 0.2 },
    mountains: [0x6c7c94, 66],
    hills: [0x70882c, 64],
    meadow: [0xc4a434, 178],
    leaves: [
      [0x24581c, 22],
      [0x387020, 28],
    ],
    lettering: [0xfff4b8, 229],
    prop: 'cottage',
  },
  autumn: {
    sky: [
      [0x38244c, 53],
      [0xa04c48, 131],
      [0xf0a850, 215],
    ],
    orb: { shade: [0xffd890, 222], x: 0.1, y: 0.55 },
    mountains: [0x5c3448, 95],
    hills: [0x6c3c1c, 94],
    meadow: [0x8c5c20, 130],
    leaves: [
      [0xe87820, 208],
      [0xb83018, 124],
      [0xe8b030, 220],
    ],
    motes: [0xf09030, 208],
    lettering: [0xffe8b0, 223],
    prop: 'cottage',
  },
  winter: {
    sky: [
      [0x101830, 17],
      [0x2c4068, 60],
      [0x7c90b0, 103],
    ],
    orb: { shade: [0xe0e8f8, 189], x: 0.9, y: 0.25 },
    mountains: [0x485878, 60],
    peaks: [0xd8e4f4, 189],
    hills: [0x98acc8, 146],
    meadow: [0xd0dcec, 254],
    leaves: [
      [0x1c3c44, 23],
      [0x2c505c, 23],
    ],
    motes: [0xf0f4ff, 231],
    lettering: [0xe0f4ff, 195],
    prop: 'cottage',
  },
  dawn: {
    sky: [
      [0x282c74, 18],
      [0xc0507c, 168],
      [0xffc860, 221],
    ],
    orb: { shade: [0xfff4c0, 230], x: 0.5, y: 0.85 },
    mountains: [0x4c2c5c, 54],
    hills: [0x2c4438, 23],
    meadow: [0x44682c, 28],
    leaves: [
      [0x142c20, 22],
      [0x1c3c24, 22],
    ],
    lettering: [0xffe880, 228],
    prop: 'cottage',
  },
  dusk: {
    sky: [
      [0x141838, 17],
      [0x5c3468, 54],
      [0xe88850, 173],
    ],
    mountains: [0x34244c, 60],
    hills: [0x1c3434, 23],
    meadow: [0x28482c, 22],
    leaves: [
      [0x0c1c1c, 233],
      [0x142820, 234],
    ],
    lettering: [0xffe098, 222],
    prop: 'cottage',
  },
  night: {
    sky: [
      [0x05060e, 232],
      [0x0e1228, 233],
      [0x28284c, 17],
    ],
    orb: { shade: [0xb8c0d4, 250], x: 0.9, y: 0.25 },
    mountains: [0x181a2c, 235],
    hills: [0x121820, 234],
    meadow: [0x16241e, 236],
    leaves: [[0x080c10, 232]],
    motes: [0x8890b0, 245],
    lettering: [0xd83c3c, 160],
    prop: 'grave',
  },
  menace: {
    sky: [
      [0x080406, 232],
      [0x1c080c, 233],
      [0x541410, 52],
    ],
    mountains: [0x180a0c, 234],
    hills: [0x100809, 233],
    meadow: [0x1c100e, 234],
    leaves: [[0x080405, 232]],
    motes: [0x9c3c14, 130],
    lettering: [0xff7048, 209],
    dimmed: 0.85,
  },
} satisfies Record<string, Scene>;

export function sceneOf(season: string | undefined): Scene {
  return new Map<string | undefined, Scene>(Object.entries(SCENES)).get(season) ?? SPRING;
}
