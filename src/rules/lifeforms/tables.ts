import { z } from 'zod';
import { amount, positive } from '../tables/fields';

/** The numbers of a lifeform's life, on a pasture or in a world. */
export const lifeNumbers = z.strictObject({
  fullGrass: amount.max(255).describe('The most grass that a cell holds.'),
  regrowth: positive.describe('Grass gained by each cell in a step.'),
  bite: amount.describe('The most grass grazed in a step.'),
  founderEnergy: positive.describe('The energy that a founder starts with.'),
  upkeep: amount.describe('Energy lost by everyone in a step.'),
  moveCost: amount.describe('Energy lost by moving.'),
  mealPercent: amount.describe("The percentage of another lifeform's energy that its eater gains."),
});

export type LifeNumbers = z.infer<typeof lifeNumbers>;

export interface MatchSettings {
  seed: string;
  steps: number;
  width: number;
  height: number;
  /** For each species. */
  founders: number;
}
