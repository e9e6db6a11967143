// Eats a cell bare, moves to the greenest one beside it, and breeds when it is well fed.
export const speciesName = 'Grazer';
export const classDescription = 'worldgame.grazer';

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** The step to the free neighbour with the most grass, if any has more than `least`. */
function greenest(x, y, world, least) {
  let best;
  for (const step of STEPS) {
    if (world.isOccupied(x + step[0], y + step[1])) continue;
    const grass = world.getGreennessOfGrass(x + step[0], y + step[1]);
    if (grass > least) [best, least] = [step, grass];
  }
  return best;
}

export function nextAction(self, world) {
  const { xPosition: x, yPosition: y, energy } = self;
  const grass = world.getGreennessOfGrass(x, y);
  const nursery = energy >= 60 && greenest(x, y, world, 0);
  if (nursery) return `Reproduce(${nursery})`;
  const pasture = grass < 6 && greenest(x, y, world, grass);
  return pasture ? `Move(${pasture})` : 'SitStill';
}
