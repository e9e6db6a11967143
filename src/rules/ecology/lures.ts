// What draws an animal or drives it, over and above its own needs.
import { least } from '../../core/arithmetic';
import { UNREACHABLE } from '../../core/distances';
import { NOWHERE, type Cell } from '../../core/grid';
import type { Saga } from '../old-saga/tables';
import { is, type Organism } from '../world/organism';
import type { World } from '../world/world';
import type { Beast } from './needs';
import type { Animal } from './tables';

type Bait = NonNullable<Saga['baits']>[number];

const scents = new WeakMap<Bait, Int32Array>();

/** The steps from each cell to some meat. */
export function scentOf({ board }: World, bait: Bait): Int32Array {
  if (!scents.has(bait)) scents.set(bait, board.distancesFrom([bait.cell]));
  return scents.get(bait)!;
}

/** The nearest meat within so many steps. */
export function baitNear(world: World, cell: Cell, steps: number): Bait | undefined {
  const away = (bait: Bait): number => scentOf(world, bait)[cell]!;
  const near = world.saga?.baits?.filter(
    (bait) => away(bait) !== UNREACHABLE && away(bait) <= steps,
  );
  return near && least(near, away);
}

export function baitFor(world: World, { species, cell }: Organism<Animal>): Bait | undefined {
  if (!world.saga?.baits || species.needs.grazes) return undefined;
  return baitNear(world, cell, world.content.fieldcraft!.bait.hunters);
}

/** The cell of the shout that it is running from; NOWHERE if it is calm. */
export function frightOf({ round }: World, { life }: Beast): Cell {
  return life.fright && round <= life.fright.until ? life.fright.from : NOWHERE;
}

/** Animals run from a shout. Returns how many. */
export function scatter(world: World, from: Cell): number {
  const { board, content, round } = world;
  const herding = content.fieldcraft?.herding;
  if (!herding) return 0;
  const startled = board.grid.square(from, herding.reach).flatMap((cell) => {
    const one = board.at(cell);
    return one?.life && is(one, 'animal') ? [one.life] : [];
  });
  for (const life of startled) life.fright = { from, until: round + herding.rounds };
  return startled.length;
}
