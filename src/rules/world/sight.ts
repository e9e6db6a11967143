import { fieldOfView } from '../../core/field-of-view';
import { NOWHERE, type Cell } from '../../core/grid';
import { rooted } from '../tables/registry';
import { TERRAIN } from './terrain';
import type { Sight, World } from './world';

export const UNSEEN = ' ';
const VIEWS_KEPT = 512;

export function newSight(memory: string[]): Sight {
  return {
    memory,
    visible: [],
    lit: new Uint8Array(memory.length),
    eye: NOWHERE,
    lately: new Map(),
  };
}

function moveEye({ board, content }: World, sight: Sight, eye: Cell): void {
  for (const cell of sight.visible) sight.lit[cell] = 0;
  if (sight.lately.size >= VIEWS_KEPT) sight.lately.clear();
  const seeThrough = (cell: Cell): boolean => TERRAIN[board.terrain[cell]!].seeThrough;
  sight.visible = sight.lately.get(eye) ?? [
    ...fieldOfView(board.grid, eye, content.valley.sight, seeThrough),
  ];
  sight.lately.set(eye, sight.visible);
  sight.eye = eye;
  for (const cell of sight.visible) sight.lit[cell] = 1;
}

function upToDate(world: World, sight: Sight): Sight {
  const eye = world.hero?.body.cell ?? sight.eye;
  if (eye !== sight.eye) moveEye(world, sight, eye);
  return sight;
}

export function inSight(world: World, cell: Cell): boolean {
  return world.sight === null || upToDate(world, world.sight).lit[cell] === 1;
}

/** The hero remembers ground, plants and finds. Whatever walks will have moved by the time he is back. */
export function look(world: World): void {
  const { board, sight } = world;
  if (!sight) return;
  for (const cell of upToDate(world, sight).visible) {
    const species = board.at(cell)?.species;
    sight.memory[cell] = (
      species && rooted(species) ? species : TERRAIN[board.terrain[cell]!]
    ).letter;
  }
  for (const find of world.finds) {
    if (find.kind === 'key' || find.seen || !inSight(world, find.cell)) continue;
    find.seen = true;
    if (find.kind === 'cache')
      world.events?.push({
        type: 'discovered',
        discovery: find.discovery,
        ...board.grid.point(find.cell),
      });
  }
}
