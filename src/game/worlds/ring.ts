import { Dice } from '../../core/dice';
import { Grid, type Cell } from '../../core/grid';
import { openDuel } from '../../rules/combat/duel';
import { summon } from '../../rules/monsters/spawning';
import { ofKind, row } from '../../rules/tables/registry';
import { terrainOfLetter } from '../../rules/world/terrain';
import type { World } from '../../rules/world/world';
import { emptyWorld, placeHero } from './empty';
import { placeOrganism } from './placing';
import type { Plan } from './plan';

/** What may stand round the fighters in a ring with ground. Open ground is the likeliest. */
const FURNITURE = '........#~T';

export const RING_SIDE = 7;

/** A walled yard, furnished by the seed. The fighters' own cells and their flanks stay clear. */
function yard(plan: Plan): { world: World; enemy: Cell } {
  const grid = new Grid(RING_SIDE, RING_SIDE);
  const dice = Dice.seeded(plan.seed, 'ring');
  const enemy = grid.cell(3, 3);
  const clear = (cell: Cell): boolean =>
    grid.x(cell) >= 2 && grid.x(cell) <= 3 && Math.abs(grid.y(cell) - 3) <= 1;
  const terrain = grid
    .square(0, RING_SIDE)
    .map((cell) =>
      clear(cell)
        ? 'road'
        : grid.onEdge(cell)
          ? 'rock'
          : terrainOfLetter(dice.pick([...FURNITURE])!)!,
    );
  const world = emptyWorld(
    plan,
    grid,
    terrain.map((ground) => (ground === 'ground' ? 'road' : ground)),
    true,
  );
  placeHero(world, plan, enemy - 1);
  const spots = dice.shuffled(
    [...terrain.keys()].filter(
      (cell) =>
        terrain[cell] === 'ground' &&
        grid.steps(cell, enemy) > 1 &&
        grid.steps(cell, enemy - 1) > 1,
    ),
  );
  const hazards = dice
    .shuffled(plan.content.species.filter(({ id }) => plan.content.duel.yardHazards?.includes(id)))
    .slice(0, Math.min(2, spots.length));
  for (const species of hazards) placeOrganism(world, species, spots.pop()!);
  return { world, enemy };
}

/** A duel that is already open: on two bare cells or, where the ground fights too, in a yard. */
export function ring(plan: Plan): World {
  const { world, enemy } = plan.content.tolls
    ? yard(plan)
    : { world: emptyWorld(plan, new Grid(2, 1), ['ground', 'ground'], true), enemy: 1 };
  if (!world.hero) placeHero(world, plan, 0);
  const species = row(ofKind(plan.content, 'monster'), plan.enemy);
  openDuel(world, summon(world, species, enemy, { centre: enemy, radius: 0 }, plan.mutation));
  return world;
}
