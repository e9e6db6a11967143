// Drawn sites, turned and mirrored, on the land.
import { NOWHERE, type Cell, type Grid } from '../../../core/grid';
import { memoize } from '../../../core/memoize';
import { HEART, isPost } from '../../../rules/old-saga/site-faults';
import type { Site } from '../../../rules/old-saga/tables';
import { terrainOfLetter } from '../../../rules/world/terrain';
import type { World } from '../../../rules/world/world';
import type { Land } from '../../worlds/land';
import { placeOrganism } from '../../worlds/placing';

export interface Stamp {
  grid: Grid;
  site: Site;
  centre: Cell;
  cells: [cell: Cell, letter: string][];
}

/** A drawing's bottom faces down at 0 quarter turns, and then left, up and right. */
export function stampAt(
  grid: Grid,
  site: Site,
  centre: Cell,
  turns: number,
  mirrored: boolean,
): Stamp {
  const { drawing } = site;
  const cells = drawing.flatMap((line, y) =>
    [...line].map((letter, x): [Cell, string] => {
      let [dx, dy] = [(x - (line.length >> 1)) * (mirrored ? -1 : 1), y - (drawing.length >> 1)];
      for (let left = turns; left > 0; left--) [dx, dy] = [-dy, dx];
      return [grid.cell(grid.x(centre) + dx, grid.y(centre) + dy), letter];
    }),
  );
  return { grid, site, centre, cells };
}

/** The quarter turns that make a drawing's bottom face a cell. */
export function turnsToFace(grid: Grid, from: Cell, to: Cell): number {
  const [dx, dy] = [grid.x(to) - grid.x(from), grid.y(to) - grid.y(from)];
  if (Math.abs(dx) >= Math.abs(dy)) return dx < 0 ? 1 : 3;
  return dy < 0 ? 2 : 0;
}

/** The cells just outside a stamp. They are kept open, so that every way into it can be reached. */
export const verge = memoize(({ grid, cells }: Stamp): readonly Cell[] => {
  const inside = new Set(cells.map(([cell]) => cell));
  return [...new Set([...inside].flatMap((cell) => grid.square(cell, 1)))].filter(
    (cell) => !inside.has(cell),
  );
});

export function fits(land: Land, { cells }: Stamp): boolean {
  const { grid, kept } = land;
  return cells.every(
    ([cell]) =>
      cell !== NOWHERE &&
      !grid.onEdge(cell) &&
      grid.square(cell, 1).every((near) => !kept.has(near)),
  );
}

export function shapeSite(land: Land, stamp: Stamp): void {
  for (const cell of verge(stamp)) land.set(cell, 'ground');
  for (const [cell, letter] of stamp.cells)
    land.keep(
      cell,
      terrainOfLetter(letter) ?? (isPost(letter) || letter === HEART ? 'road' : 'ground'),
    );
}

/** Its plants, trees and animals. */
export function furnishSite(world: World, { cells }: Stamp): void {
  for (const [cell, letter] of cells) {
    const species = isPost(letter)
      ? undefined
      : world.content.species.find((row) => row.letter === letter);
    if (species) placeOrganism(world, species, cell);
  }
}

export function cellOfLetter({ cells }: Stamp, wanted: string): Cell | undefined {
  return cells.find(([, letter]) => letter === wanted)?.[0];
}
