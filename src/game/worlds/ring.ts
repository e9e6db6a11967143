import { Grid } from '../../core/grid';
import { openDuel } from '../../rules/combat/duel';
import { summon } from '../../rules/monsters/spawning';
import { ofKind, row } from '../../rules/registry';
import type { World } from '../../rules/world';
import { emptyWorld, placeHero } from './empty';
import type { Plan } from './plan';

/** Two cells, and a duel already open between them. */
export function ring(plan: Plan): World {
  const world = emptyWorld(plan, new Grid(2, 1), ['ground', 'ground'], true);
  placeHero(world, plan, 0);
  const species = row(ofKind(plan.content, 'monster'), plan.enemy);
  openDuel(world, summon(world, species, 1, { centre: 1, radius: 0 }));
  return world;
}
