// The rules of energy that a pasture and a world share.
import type { LifeformAction } from './actions';

export function canEat(
  eater: { energy: number },
  prey: { energy: number; lastAction: LifeformAction | '' },
): boolean {
  return prey.lastAction !== 'Defend' && 2 * prey.energy < eater.energy;
}

/** What a parent hands to its young. */
export function birthright(parent: { energy: number }): number {
  return Math.floor(parent.energy / 2);
}
