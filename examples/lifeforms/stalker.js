// A hunter that learns. Nobody can see a stranger's energy, but a bite that fails tells it: so
// the pack notes who was too big, and grazes beside them where a predator would bite and starve.
// It puts off breeding until even half of it would be as big as the biter that failed.
export const speciesName = 'Stalker';
export const classDescription = 'worldgame.stalker';

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const HUNT_AT = 60;
const BREED_AT = 300;
/** A cell beside prey is worth this much more grass. */
const LURE = 10;
/** Energy changes, so what the pack knows goes stale. */
const FORGET_AFTER = 40;

// Top-level variables are shared by the pack.
const asked = new Set();
/** The energy of whoever last bit each stranger. One that is still there was too big for that. */
const survived = new Map();
/** The most energy that has lately been too little for a bite. */
let outweighed = 0;
let steps = 0;

/** A step has passed when somebody is asked for the second time. */
function keepTime({ individualName }) {
  if (asked.has(individualName)) {
    asked.clear();
    if (++steps % FORGET_AFTER === 0) {
      survived.clear();
      outweighed *= 0.7;
    }
  }
  asked.add(individualName);
}

/** Whoever it bit in the last step, and is still there without having defended, was too big. */
function learnFromBite({ memory, energy }, world) {
  if (!memory.bite) return;
  const { x, y, name } = memory.bite;
  if (world.getIndividualName(x, y) === name && world.lastAction(x, y) !== 'Defend') {
    outweighed = Math.max(outweighed, energy);
  }
  delete memory.bite;
}

/** The step from a cell to a stranger that is worth a bite, if there is one. */
function preyBeside(x, y, world, energy) {
  if (energy < HUNT_AT) return undefined;
  return STEPS.find(([dx, dy]) => {
    const species = world.getSpeciesName(x + dx, y + dy);
    if (species === '' || species === speciesName) return false;
    const name = world.getIndividualName(x + dx, y + dy);
    const last = world.lastAction(x + dx, y + dy);
    // It has just given half of its energy away.
    if (last.startsWith('Reproduce')) survived.delete(name);
    return last !== 'Defend' && energy > 1.3 * (survived.get(name) ?? 0);
  });
}

/** The step to the free neighbour that is worth most, if any is worth more than `least`. */
function bestStep(x, y, world, least, worth) {
  let best;
  for (const step of STEPS) {
    if (world.isOccupied(x + step[0], y + step[1])) continue;
    const value = worth(x + step[0], y + step[1]);
    if (value > least) [best, least] = [step, value];
  }
  return best;
}

export function nextAction(self, world) {
  keepTime(self);
  learnFromBite(self, world);
  const { xPosition: x, yPosition: y, energy } = self;
  const prey = preyBeside(x, y, world, energy);
  if (prey) {
    const [preyX, preyY] = [x + prey[0], y + prey[1]];
    const name = world.getIndividualName(preyX, preyY);
    self.memory.bite = { x: preyX, y: preyY, name };
    survived.set(name, energy);
    return `Eat(${prey})`;
  }
  const grassAt = (atX, atY) => world.getGreennessOfGrass(atX, atY);
  const nursery = energy >= Math.max(BREED_AT, 2 * outweighed) && bestStep(x, y, world, 0, grassAt);
  if (nursery) return `Reproduce(${nursery})`;
  const promise = (atX, atY) =>
    grassAt(atX, atY) + (preyBeside(atX, atY, world, energy) ? LURE : 0);
  const grass = grassAt(x, y);
  const onward = grass < 6 && bestStep(x, y, world, grass, promise);
  return onward ? `Move(${onward})` : 'SitStill';
}
