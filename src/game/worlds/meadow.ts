import { Dice } from '../../core/dice';
import { Grid } from '../../core/grid';
import type { Terrain } from '../../rules/world/terrain';
import type { World } from '../../rules/world/world';
import { emptyWorld, placeHero } from './empty';
import { settleFounders } from './founders';
import type { Plan } from './plan';

/** Open ground, with the human in the middle. */
export function meadow(plan: Plan): World {
  const grid = new Grid(plan.width, plan.height);
  const world = emptyWorld(plan, grid, new Array<Terrain>(grid.size).fill('ground'), false);
  const start = grid.cell(grid.width >> 1, grid.height >> 1);
  placeHero(world, plan, start);
  settleFounders(world, Dice.seeded(plan.seed, 'founders'), start);
  return world;
}
