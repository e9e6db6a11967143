import type { ReleasedTable } from '../rules/lifeforms/released-tables';
import type { LifeNumbers, MatchSettings } from '../rules/lifeforms/tables';

export const LIFE_NUMBERS: LifeNumbers = {
  fullGrass: 50,
  regrowth: 2,
  bite: 10,
  founderEnergy: 10,
  upkeep: 4,
  moveCost: 1,
  mealPercent: 100,
};

/** For those that are released into a classic or campaign world. */
export const RELEASED: ReleasedTable = {
  ...LIFE_NUMBERS,
  founders: 6,
  energyPerPower: 12,
  mostPower: 10,
  meal: { plant: 10, animal: 35 },
  cellsEach: 40,
  most: 200,
};

export const USUAL_MATCH: Omit<MatchSettings, 'seed'> = {
  steps: 500,
  width: 10,
  height: 10,
  founders: 3,
};

/** Their files are in examples/lifeforms. */
export const BUNDLED_LIFEFORMS = [
  { name: 'plant', file: 'plant.js', about: 'Never moves, and seeds early' },
  { name: 'grazer', file: 'grazer.js', about: 'Follows the greenest grass' },
  { name: 'predator', file: 'predator.js', about: 'Grows fat, and eats its neighbours' },
  { name: 'defender', file: 'defender.js', about: 'Stays big, and curls up when thin' },
  { name: 'nomad', file: 'nomad.js', about: 'Remembers a heading, and grazes in lines' },
  { name: 'hare', file: 'hare.rules', about: 'Runs from strangers; a rule list' },
] as const;

/** Stronger than those above. They play only when named, so the default field stays as it is. */
export const CHAMPION_LIFEFORMS = [
  { name: 'gleaner', file: 'gleaner.js', about: 'Champion: shares out the grass, and never bites' },
  { name: 'stalker', file: 'stalker.js', about: 'Champion: learns who is small enough to eat' },
] as const;
