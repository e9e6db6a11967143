// Never bites, and wastes nothing: no two make for one cell, so the herd lives on grass too short
// for a rival. It learns from its dead how thin is too thin, and then breeds only young above that.
export const speciesName = 'Gleaner';
export const classDescription = 'worldgame.gleaner';

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const BREED_AT = 70;
/** With this much energy, it breeds onto this much grass. */
const PLENTY = 40;
/** With no more energy than this, a move would be its last. */
const STARVING = 5;
/** A parent gives half away, so this leaves both well clear of what is edible. */
const MARGIN = 3;
const FADE = 0.998;

// Top-level variables are shared by the herd.
const claimed = new Set();
/** Everyone's energy, by name. */
let [thisStep, lastStep] = [new Map(), new Map()];
/** The most energy that anyone was eaten with, fading with time. */
let edible = 0;

/** A step has passed when somebody is asked for the second time. Whoever is missing has died. */
function callRoll({ individualName, energy }) {
  if (thisStep.has(individualName)) {
    edible *= FADE;
    for (const [name, had] of lastStep) {
      // One who had this much cannot have starved.
      if (!thisStep.has(name) && had > 2 * STARVING) edible = Math.max(edible, had);
    }
    [thisStep, lastStep] = [new Map(), thisStep];
    claimed.clear();
  }
  thisStep.set(individualName, energy);
}

function cellAt(x, y, world) {
  const [width, height] = [world.maxX + 1, world.maxY + 1];
  return ((y + height) % height) * width + ((x + width) % width);
}

function strangersBeside(x, y, world) {
  return STEPS.filter(([dx, dy]) => {
    const species = world.getSpeciesName(x + dx, y + dy);
    return species !== '' && species !== speciesName;
  });
}

function freeGrass(x, y, world) {
  return world.isOccupied(x, y) ? 0 : world.getGreennessOfGrass(x, y);
}

/** The best cell beside it that nobody has claimed, counting the meal after that one too. */
function bestPatch(fromX, fromY, world, wary) {
  let best;
  for (const step of STEPS) {
    const [x, y] = [fromX + step[0], fromY + step[1]];
    const [grass, cell] = [freeGrass(x, y, world), cellAt(x, y, world)];
    if (grass === 0 || claimed.has(cell)) continue;
    const next = Math.max(...STEPS.map(([dx, dy]) => freeGrass(x + dx, y + dy, world)));
    const exposed = wary && strangersBeside(x, y, world).length > 0;
    const worth = (grass + 0.3 * next) / (exposed ? 2 : 1);
    if (!best || worth > best.worth) best = { step, cell, grass, worth };
  }
  return best;
}

export function nextAction(self, world) {
  callRoll(self);
  const { xPosition: x, yPosition: y, energy } = self;
  if (energy <= STARVING) return 'SitStill';
  const wary = energy < edible;
  if (wary && energy > 8 && strangersBeside(x, y, world).length > 0) return 'Defend';

  const grass = world.getGreennessOfGrass(x, y);
  if (grass >= 6 && energy < PLENTY) return 'SitStill';
  const patch = bestPatch(x, y, world, wary);
  if (!patch) return 'SitStill';
  const breeding = energy >= Math.max(MARGIN * edible, patch.grass >= PLENTY ? PLENTY : BREED_AT);
  if (!breeding && (grass >= 6 || patch.grass <= grass)) return 'SitStill';
  claimed.add(patch.cell);
  return `${breeding ? 'Reproduce' : 'Move'}(${patch.step})`;
}
