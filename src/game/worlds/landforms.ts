// The one great feature of a valley, which decides where its roads must squeeze through.
import type { Cell } from '../../core/grid';
import { hills } from '../../core/noise';
import type { Terrain } from '../../rules/world/terrain';
import type { Land } from './land';

/** A band runs past the homestead at this distance, give or take its bends. */
const OFFSET = 10;
const BEND = 7;
/** A smaller board has no room for one. */
const ROOMY = 30;

function band(land: Land, home: Cell, terrain: Terrain, width: number): void {
  const { grid, dice } = land;
  const upright = dice.chance(65);
  const bends = hills(grid, dice, 8);
  const middle = (upright ? grid.x(home) : grid.y(home)) + dice.pick([-OFFSET, OFFSET])!;
  for (let along = 0; along < (upright ? grid.height : grid.width); along++) {
    const shift =
      Math.floor((bends(upright ? grid.cell(0, along) : along) * BEND) / 1000) - (BEND >> 1);
    for (let across = middle + shift; across < middle + shift + width; across++) {
      land.set(upright ? grid.cell(across, along) : grid.cell(along, across), terrain);
    }
  }
}

function patches(land: Land, terrain: Terrain, density: number): void {
  const spread = hills(land.grid, land.dice, 6);
  for (const cell of land.terrain.keys()) {
    if (land.terrain[cell] === 'ground' && spread(cell) > 760 && land.dice.chance(density))
      land.set(cell, terrain);
  }
}

/** The dice pick by this order. */
export const LANDFORMS: Record<string, (land: Land, home: Cell) => void> = {
  plain: () => {},
  river: (land, home) => band(land, home, 'water', 2),
  ridge: (land, home) => band(land, home, 'rock', 2),
  lakes: (land) => patches(land, 'water', 100),
  woods: (land) => patches(land, 'oldTree', 40),
};

export function raiseLandform(land: Land, home: Cell): void {
  if (Math.min(land.grid.width, land.grid.height) < ROOMY) return;
  land.form = land.dice.pick(Object.keys(LANDFORMS))!;
  LANDFORMS[land.form]!(land, home);
}
