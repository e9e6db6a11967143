// Script decisions a second, inside the sandbox and out, on one crowded 100x100 board.
import { LIFE_NUMBERS } from '../src/content/lifeforms';
import { Match } from '../src/play/life/match';
import { loadMind } from '../src/play/life/minds';
import { wrapped } from '../src/rules/lifeforms/actions';
import { Pasture } from '../src/rules/lifeforms/pasture';
import { found } from '../src/rules/lifeforms/step';

const SETTINGS = { seed: 'bench', width: 100, height: 100, founders: 2000, steps: 60 };
const ROUNDS = 7;
const ROUND_MS = 300;
const TARGET = 100_000;

// Five queries, whatever it decides.
const NEXT_ACTION = `function nextAction(self, world) {
  const x = self.xPosition, y = self.yPosition;
  const here = world.getGreennessOfGrass(x, y);
  const east = world.getGreennessOfGrass(x + 1, y), north = world.getGreennessOfGrass(x, y + 1);
  const eastFree = !world.isOccupied(x + 1, y), northFree = !world.isOccupied(x, y + 1);
  if (self.energy >= 60 && eastFree) return 'Reproduce(1,0)';
  if (here >= 8) return 'SitStill';
  if (northFree && north >= east) return 'Move(0,1)';
  return eastFree ? 'Move(1,0)' : 'SitStill';
}`;
const SOURCE = {
  name: 'bench.js',
  kind: 'script',
  text: `export const speciesName = 'Bench', classDescription = 'bench';\nexport ${NEXT_ACTION}`,
} as const;

function crowdedBoard(): Pasture {
  const pasture = new Pasture(LIFE_NUMBERS, SETTINGS);
  found(pasture, ['Bench'], SETTINGS.founders);
  for (const individual of pasture.individuals) {
    individual.energy = pasture.dice.between(1, 80);
    individual.memory = '{}';
    pasture.setGreenness(individual.x, individual.y, pasture.dice.below(20));
  }
  return pasture;
}

function unsandboxed(pasture: Pasture): () => unknown[] {
  const nextAction = new Function(`return ${NEXT_ACTION}`)();
  const { width, height } = pasture;
  const world = {
    getGreennessOfGrass: (x: number, y: number) =>
      pasture.greenness(wrapped(x, width), wrapped(y, height)),
    isOccupied: (x: number, y: number) => !!pasture.occupant(wrapped(x, width), wrapped(y, height)),
  };
  return () =>
    pasture.individuals.map(({ x, y, energy }) =>
      nextAction({ xPosition: x, yPosition: y, energy }, world),
    );
}

/** `decide` returns how many decisions it made. */
function rate(decide: () => number): number {
  const began = performance.now();
  let decisions = 0;
  while (performance.now() - began < ROUND_MS) decisions += decide();
  return (1000 * decisions) / (performance.now() - began);
}

async function wholeMatchRate(): Promise<number> {
  const match = await Match.open([SOURCE], SETTINGS);
  const began = performance.now();
  const asked = match.finish().contestants[0]!.history.slice(0, -1);
  return (1000 * asked.reduce((a, b) => a + b)) / (performance.now() - began);
}

async function main(): Promise<void> {
  const pasture = crowdedBoard();
  const mind = await loadMind(SOURCE);
  const outside = unsandboxed(pasture);
  const inside = () => mind.ask(pasture, pasture.individuals, 1).decisions.map((d) => d.action);
  if (inside().join() !== outside().join()) throw new Error('The two decided differently.');

  const rates = { 'in the sandbox': [], 'outside it': [], 'whole match, sandboxed': [] };
  const [sandboxed, native, whole] = Object.values<number[]>(rates);
  for (let round = 0; round < ROUNDS; round++) {
    sandboxed!.push(rate(() => inside().length));
    native!.push(rate(() => outside().length));
    whole!.push(await wholeMatchRate());
  }
  const figure = (value: number) => Math.round(value).toLocaleString('en').padStart(11);
  console.log(`Decisions a second, 100x100, five queries each (target ${figure(TARGET).trim()})`);
  console.log(
    `${''.padEnd(24)}${['median', 'slowest', 'fastest'].map((t) => t.padStart(11)).join('')}`,
  );
  for (const [name, values] of Object.entries<number[]>(rates)) {
    values.sort((a, b) => a - b);
    const shown = [values[ROUNDS >> 1]!, values[0]!, values.at(-1)!].map(figure);
    console.log(name.padEnd(24) + shown.join(''));
  }
}

void main();
