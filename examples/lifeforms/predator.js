// Grazes too, but breeds late: only the fat can eat, as prey must have under half their energy.
export const speciesName = 'Predator';
export const classDescription = 'worldgame.predator';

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
  const nursery = energy >= 90 && greenest(x, y, world, 0);
  if (nursery) return `Reproduce(${nursery})`;
  if (energy >= 40) {
    const prey = STEPS.find(([dx, dy]) => {
      const species = world.getSpeciesName(x + dx, y + dy);
      return species !== '' && species !== speciesName;
    });
    if (prey) return `Eat(${prey})`;
  }
  const grass = world.getGreennessOfGrass(x, y);
  const pasture = grass < 6 && greenest(x, y, world, grass);
  return pasture ? `Move(${pasture})` : 'SitStill';
}
