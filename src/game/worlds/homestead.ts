import { Dice } from '../../core/dice';
import { Grid } from '../../core/grid';
import { HOME } from '../../rules/world/place-names';
import type { World } from '../../rules/world/world';
import { buildHomestead, openPasses } from './buildings';
import { emptyWorld } from './empty';
import { settleFounders } from './founders';
import { moveIn } from './home';
import { Land } from './land';
import { layOut, USUAL_SITES } from './layout';
import type { Plan } from './plan';
import { shapeWilds } from './scenery';

/** Homestead mode's world: the cottage alone in the wilds, with a road to each side. */
export function homesteadWorld(plan: Plan): World {
  const grid = new Grid(plan.width, plan.height);
  const dice = Dice.seeded(plan.seed, 'croft');
  const land = new Land(grid, dice);
  const { home, homeRadius } = layOut(grid, dice, USUAL_SITES);
  shapeWilds(land);
  const doorstep = buildHomestead(land, home, homeRadius);
  openPasses(land, doorstep);
  land.fillPockets(doorstep);
  const world = emptyWorld(plan, grid, land.terrain, false);
  moveIn(world, plan, { id: HOME, centre: home, radius: homeRadius }, doorstep, 'homestead', dice);
  settleFounders(world, dice, doorstep);
  return world;
}
