import type { Cell } from '../../../core/grid';
import { harm } from '../../combat/harm';
import { bear, takesRoot } from '../../ecology/births';
import type { Plant } from '../../ecology/tables';
import { afflictOnMap } from '../../effects/world-scene';
import { damageCottage } from '../../homestead/cottage';
import { tell } from '../../round/telling';
import type { Organism } from '../../world/organism';
import type { World } from '../../world/world';
import { seasonOf } from './calendar';
import { burnsNow, nextFlames, tinderOf } from './flames';

/** Sets light to the cell of a plant that has just been burnt, if the season is dry. */
export function kindle(world: World, cell: Cell): void {
  const runs = seasonOf(world)?.fireRuns ?? 0;
  if (runs === 0 || !world.content.wildfire || !tinderOf(world).open(cell)) return;
  const saga = world.saga!;
  if (!saga.fires) tell(world, { type: 'fire-caught' });
  saga.fires = [...(saga.fires ?? []), { cell, litIn: world.round, fuel: true, runs }];
}

function scald(world: World, victim: Organism): void {
  const heroBurns =
    victim === world.hero?.body && burnsNow(world.content, world.hero.burnLit, world.round);
  if (!victim.vitals) harm(world, victim, 1, { how: 'wildfire', by: null });
  else if (!heroBurns) afflictOnMap(world, victim, world.content.wildfire!.inflicts, undefined);
}

function regrow(world: World): void {
  const { content, board, dice, round } = world;
  const saga = world.saga!;
  const { regrows, sprouts } = content.wildfire!;
  const plants = board.population(sprouts);
  const plant = plants.species as Plant;
  const growth = seasonOf(world)!.growth;
  for (const { cell } of growth > 0 ? (saga.ash ?? []) : []) {
    if (!board.free(cell) || !dice.ecology.chance(regrows * growth)) continue;
    if (takesRoot(world, plant, cell) && world.ecology.maySeed(world, plants, cell))
      bear(world, plant, cell);
  }
  if (saga.ash?.some(({ until }) => until <= round))
    saga.ash = orNone(saga.ash.filter(({ until }) => until > round));
}

const orNone = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

/** The stage in which fire runs a cell further, burns what stands in it, and leaves ash. */
export function wildfireBurns(world: World): void {
  const { saga, content, board, round, homestead } = world;
  if (saga?.ash) regrow(world);
  if (!saga?.fires) return;
  const { burns, ash, cottageDamage } = content.wildfire!;
  const fresh = nextFlames(
    tinderOf(world),
    saga.fires.filter(({ litIn }) => litIn === round - 1),
    round,
  );
  const spent = saga.fires.filter(({ litIn }) => round - litIn >= burns);
  const fires = [...saga.fires.filter(({ litIn }) => round - litIn < burns), ...fresh];
  saga.fires = orNone(fires);
  if (spent.length > 0)
    saga.ash = [...(saga.ash ?? []), ...spent.map(({ cell }) => ({ cell, until: round + ash }))];
  for (const { cell } of fires) {
    const victim = board.at(cell);
    if (victim) scald(world, victim);
  }
  const licked =
    homestead &&
    !homestead.condemned &&
    fires.some(({ cell }) => board.grid.range(cell, homestead.cottage) <= 1);
  if (licked) damageCottage(world, homestead, cottageDamage, true);
}
