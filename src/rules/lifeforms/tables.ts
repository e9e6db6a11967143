/** The numbers of a lifeform's life. */
export interface LifeNumbers {
  /** The most grass that a cell holds. */
  fullGrass: number;
  /** Grass gained by each cell, each step. */
  regrowth: number;
  /** The most grass grazed in a step. */
  bite: number;
  founderEnergy: number;
  /** Energy lost by everyone, each step. */
  upkeep: number;
  moveCost: number;
  /** How much of its prey's energy an eater gains. */
  mealPercent: number;
}

export interface MatchSettings {
  seed: string;
  steps: number;
  width: number;
  height: number;
  /** For each species. */
  founders: number;
}
