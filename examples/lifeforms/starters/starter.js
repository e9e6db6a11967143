// @ts-check
// A worldgame species. Each step, nextAction is asked what each individual does:
//
//   'SitStill'          graze: up to 10 grass becomes energy
//   'Move(dx,dy)'       to a free cell, for 1 energy
//   'Eat(dx,dy)'        a neighbour with under half your energy, unless it defends or has left
//   'Defend'            nothing can eat you this step
//   'Reproduce(dx,dy)'  onto a free cell; parent and young share the energy
//
// Everyone loses 4 energy a step, and dies at 0. Grass grows 2 a step, up to 50.
// The largest population at the end wins. console.log and Math.random both work.

export const speciesName = 'Starter';
// No two species in a match may share this.
export const classDescription = 'mine.starter';

// Right, left, up and down: y grows upward, and the board wraps.
const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/**
 * Runs once for each individual, before its first action. It may be left out.
 * @param {Self} self
 */
export function initialise(self) {
  self.memory.children = 0;
}

/**
 * @param {Self} self
 * @param {World} world
 * @returns {string}
 */
export function nextAction(self, world) {
  const [x, y] = [self.xPosition, self.yPosition];
  /** @param {number[]} step */
  const grass = ([dx, dy]) => world.getGreennessOfGrass(x + dx, y + dy);
  const free = STEPS.filter(([dx, dy]) => !world.isOccupied(x + dx, y + dy));
  const [greenest] = free.sort((a, b) => grass(b) - grass(a));

  // Try breeding sooner or later, or eating a neighbour of another species.
  if (greenest && self.energy >= 70) {
    self.memory.children++;
    return `Reproduce(${greenest})`;
  }
  if (greenest && grass([0, 0]) < 6 && grass(greenest) > 6) return `Move(${greenest})`;
  return 'SitStill';
}

// The rest tells your editor what self and world hold.

/**
 * @typedef {Readonly<Facts> & { memory: Record<string, any> }} Self
 * Only memory can be changed: an object of the individual's own, up to 1024 characters of JSON.
 *
 * @typedef {object} Facts
 * @property {number} energy
 * @property {string} individualName
 * @property {string} speciesName
 * @property {string} classDescription
 * @property {number} xPosition
 * @property {number} yPosition
 */

/**
 * @typedef {object} World
 * @property {number} maxX The last column: 9 on the usual board.
 * @property {number} maxY The top row.
 * @property {(x: number, y: number) => boolean} isOccupied
 * @property {(x: number, y: number) => string} getSpeciesName '' for an empty cell.
 * @property {(x: number, y: number) => string} getIndividualName '' for an empty cell.
 * @property {(x: number, y: number) => string} lastAction Such as 'Eat(1,0)'; '' if there was none.
 * @property {(x: number, y: number) => number} getGreennessOfGrass From 0 to 50.
 */
