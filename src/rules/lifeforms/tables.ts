import { z } from 'zod';
import { amount, positive } from '../fields';

/** The numbers of a lifeform's life, on a pasture or in a world. */
export const lifeNumbers = z.strictObject({
  /** The most grass that a cell holds. */
  fullGrass: amount.max(255),
  /** Grass gained by each cell, each step. */
  regrowth: positive,
  /** The most grass grazed in a step. */
  bite: amount,
  founderEnergy: positive,
  /** Energy lost by everyone, each step. */
  upkeep: amount,
  moveCost: amount,
  /** How much of its prey's energy an eater gains. */
  mealPercent: amount,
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
