import { fieldOfView } from '../core/field-of-view';
import { NOWHERE, type Cell } from '../core/grid';
import { rooted } from './registry';
import { TERRAIN } from './terrain';
import type { World } from './world';

export const UNSEEN = ' ';
const VIEWS_KEPT = 512;

export interface Sight {
  /** For each cell, the map letter of what stood still there when it was last seen. */
  memory: string[];
  /** A cache of what is seen from `eye`. Terrain never changes, so only a step outdates it. */
  visible: ReadonlySet<Cell>;
  eye: Cell;
  /** What was seen from other cells lately, since a hero at home treads the same few. */
  lately: Map<Cell, ReadonlySet<Cell>>;
}

export function newSight(memory: string[]): Sight {
  return { memory, visible: new Set(), eye: NOWHERE, lately: new Map() };
}

function visibleCells({ board, content, hero }: World, sight: Sight): ReadonlySet<Cell> {
  if (hero && sight.eye !== hero.body.cell) {
    sight.eye = hero.body.cell;
    if (sight.lately.size >= VIEWS_KEPT) sight.lately.clear();
    sight.visible =
      sight.lately.get(sight.eye) ??
      fieldOfView(
        board.grid,
        sight.eye,
        content.valley.sight,
        (cell) => TERRAIN[board.terrain[cell]!].seeThrough,
      );
    sight.lately.set(sight.eye, sight.visible);
  }
  return sight.visible;
}

export function inSight(world: World, cell: Cell): boolean {
  return world.sight === null || visibleCells(world, world.sight).has(cell);
}

/** The hero remembers ground, plants and finds. Whatever walks will have moved by the time he is back. */
export function look(world: World): void {
  const { board, sight } = world;
  if (!sight) return;
  for (const cell of visibleCells(world, sight)) {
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
