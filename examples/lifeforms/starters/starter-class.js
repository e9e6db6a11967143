// A worldgame species, as a class. Each individual is one object of it, for all of its life.
// Each step, nextAction is asked what it does:
//
//   'SitStill'          graze: up to 10 grass becomes energy
//   'Move(dx,dy)'       to a free cell, for 1 energy
//   'Eat(dx,dy)'        a neighbour with under half your energy, unless it defends or has left
//   'Defend'            nothing can eat you this step
//   'Reproduce(dx,dy)'  onto a free cell; parent and young share the energy
//
// Everyone loses 4 energy a step, and dies at 0. Grass grows 2 a step, up to 50.
// The largest population at the end wins. console.log and Math.random both work.
//
// Lifeform needs no import. It gives this.energy, this.xPosition, this.yPosition and
// this.individualName. The world has isOccupied, getSpeciesName, getIndividualName, lastAction and
// getGreennessOfGrass, each of (x, y).
/* global Lifeform */

// Right, left, up and down: y grows upward, and the board wraps.
const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

export default class extends Lifeform {
  static speciesName = 'Starter';
  // No two species in a match may share this.
  static classDescription = 'mine.starter';

  // Fields work too, but a saved game keeps only this.memory.
  initialise() {
    this.memory.children = 0;
  }

  grassAt(world, [dx, dy]) {
    return world.getGreennessOfGrass(this.xPosition + dx, this.yPosition + dy);
  }

  /** The step to the free neighbour with the most grass, if there is one. */
  greenest(world) {
    const free = STEPS.filter(
      ([dx, dy]) => !world.isOccupied(this.xPosition + dx, this.yPosition + dy),
    );
    return free.sort((a, b) => this.grassAt(world, b) - this.grassAt(world, a))[0];
  }

  nextAction(world) {
    const step = this.greenest(world);
    if (!step) return 'SitStill';
    // Try breeding sooner or later, or eating a neighbour of another species.
    if (this.energy >= 70 + this.memory.children) {
      this.memory.children++;
      return `Reproduce(${step})`;
    }
    const bare = this.grassAt(world, [0, 0]) < 6;
    return bare && this.grassAt(world, step) > 6 ? `Move(${step})` : 'SitStill';
  }
}
