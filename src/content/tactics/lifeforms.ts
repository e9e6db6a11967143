import type { Species } from '../../rules/tactics/model/tables';

/** What the row of every released species has. Being meek, it can never block a path. */
export const LIFEFORM_ROW = {
  role: 'beast',
  letter: 'L',
  hp: 20,
  traits: { meek: true },
  gist: 'goes its own way',
  about: 'A lifeform that somebody designed. Walk into it to change places, or push it.',
  moves: [],
} satisfies Partial<Species>;

/** How many of each species a location has, and within how many steps of its gate. */
export const FOUNDERS = { each: 3, within: 12 };

/** What a script reads for grass, and for any other cell that it could step on. */
export const GREENNESS = { grass: 50, other: 25 };
