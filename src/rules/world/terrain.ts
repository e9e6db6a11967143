interface Ground {
  letter: string;
  name: string;
  passable: boolean;
  seeThrough: boolean;
  fertile: boolean;
}

const open = { passable: true, seeThrough: true, fertile: false };
const low = { passable: false, seeThrough: true, fertile: false };
const tall = { passable: false, seeThrough: false, fertile: false };

export const TERRAIN = {
  ground: { letter: '.', name: 'open ground', ...open, fertile: true },
  road: { letter: ':', name: 'road', ...open },
  plot: { letter: '=', name: 'plot', ...open },
  rock: { letter: '#', name: 'rock', ...tall },
  oldTree: { letter: 'T', name: 'old tree', ...tall },
  // A save has it as water, and the season says which it is.
  ice: { letter: '~', name: 'ice', ...open },
  water: { letter: '~', name: 'water', ...low },
  cottage: { letter: 'H', name: 'cottage', ...low },
  pedlar: { letter: 'P', name: 'pedlar', ...low },
  gate: { letter: '>', name: 'lair gate', ...low },
} satisfies Record<string, Ground>;

export type Terrain = keyof typeof TERRAIN;

const BY_LETTER = new Map(
  Object.entries(TERRAIN).map(([terrain, { letter }]) => [letter, terrain as Terrain]),
);

export function terrainOfLetter(letter: string): Terrain | undefined {
  return BY_LETTER.get(letter);
}
