import { scaled } from '../../core/arithmetic';
import { partsOf, type LifeformAction } from './actions';
import { birthright, canEat } from './energy';
import type { Individual, Pasture } from './pasture';

export interface Choice {
  individual: Individual;
  /** Null does nothing. */
  action: LifeformAction | null;
}

/** Scatters the founders of each species on free cells. */
export function found(pasture: Pasture, speciesNames: readonly string[], founders: number): void {
  const { dice, width, height, numbers } = pasture;
  for (let count = 0; count < founders; count++) {
    speciesNames.forEach((speciesName, species) => {
      let x: number, y: number;
      do [x, y] = [dice.below(width), dice.below(height)];
      while (pasture.occupant(x, y));
      pasture.add({ species, speciesName }, x, y, numbers.founderEnergy);
    });
  }
}

function graze(pasture: Pasture, grazer: Individual): void {
  const grass = pasture.greenness(grazer.x, grazer.y);
  const bite = Math.min(grass, pasture.numbers.bite);
  pasture.setGreenness(grazer.x, grazer.y, grass - bite);
  grazer.energy += bite;
}

function eat(pasture: Pasture, eater: Individual, prey: Individual): void {
  if (!canEat(eater, prey)) return;
  eater.energy += scaled(prey.energy, pasture.numbers.mealPercent);
  pasture.kill(prey, prey.species === eater.species ? 'eatenByKin' : 'eaten');
}

/** `seen` is whoever stood on the cell aimed at when the action was chosen. */
function act(pasture: Pasture, actor: Individual, action: LifeformAction, seen?: Individual): void {
  const { verb, dx, dy } = partsOf(action);
  const [x, y] = pasture.beside(actor, dx, dy);
  const there = pasture.occupant(x, y);
  if (verb === 'SitStill') {
    graze(pasture, actor);
  } else if (verb === 'Eat' && there && there === seen) {
    eat(pasture, actor, there);
  } else if (verb === 'Move' && !there) {
    pasture.move(actor, x, y);
    actor.energy -= pasture.numbers.moveCost;
  } else if (verb === 'Reproduce' && !there) {
    const share = birthright(actor);
    actor.energy -= share;
    pasture.add(actor, x, y, share);
    pasture.tallyOf(actor.species).births++;
  }
}

/** Applies everyone's choice in a random order. Then all grow hungrier, and the grass grows. */
export function stepPasture(pasture: Pasture, choices: readonly Choice[]): void {
  const turns = choices.map(({ individual, action }) => {
    // Set before anyone acts, so that a defence holds for the whole step.
    individual.lastAction = action ?? '';
    const { dx, dy } = partsOf(action ?? 'SitStill');
    return { individual, action, seen: pasture.occupant(...pasture.beside(individual, dx, dy)) };
  });
  for (const { individual, action, seen } of pasture.dice.shuffled(turns)) {
    if (action && individual.alive) act(pasture, individual, action, seen);
  }
  for (const individual of pasture.individuals) {
    if (!individual.alive) continue;
    individual.energy -= pasture.numbers.upkeep;
    if (individual.energy <= 0) pasture.kill(individual, 'starved');
  }
  pasture.individuals = pasture.individuals.filter(({ alive }) => alive);
  pasture.step++;
}
