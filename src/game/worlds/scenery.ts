import type { Cell } from '../../core/grid';
import { hills } from '../../core/noise';
import type { Location } from '../../rules/quest/tables';
import type { Place } from '../../rules/world/state';
import type { Land } from './land';

/** On a board with a shorter side than this, the wilds would crowd out the places. */
const ROOMY = 20;

/** Mountains round the rim, crags, lakes and copses. */
export function shapeWilds(land: Land): void {
  const { grid, dice } = land;
  if (Math.min(grid.width, grid.height) < ROOMY) return;
  const [height, rough, woods] = [hills(grid, dice, 9), hills(grid, dice, 3), hills(grid, dice, 5)];
  for (const cell of land.terrain.keys()) {
    const { x, y } = grid.point(cell);
    const fromEdge = Math.min(x, y, grid.width - 1 - x, grid.height - 1 - y);
    const level =
      Math.floor((3 * height(cell) + rough(cell)) / 4) + 130 * Math.max(0, 3 - fromEdge);
    if (level > 790) land.set(cell, 'rock');
    else if (level < 230) land.set(cell, 'water');
    else if (dice.chance(woods(cell) > 780 ? 30 : 1)) land.set(cell, 'oldTree');
  }
}

export function clear(land: Land, centre: Cell, radius: number): void {
  for (const cell of land.grid.disc(centre, radius)) land.set(cell, 'ground');
}

function forest(land: Land, { centre, radius }: Place): void {
  const { grid, dice } = land;
  const thickets = hills(grid, dice, 3);
  for (const cell of grid.disc(centre, radius + 1)) {
    const glade = grid.inDisc(centre, radius >> 2, cell);
    if (!glade && dice.chance(thickets(cell) > 480 ? 55 : 14)) land.set(cell, 'oldTree');
  }
}

/** Houses on a loose grid of lanes round a square, under a broken ring of crags. */
function village(land: Land, { centre, radius }: Place): void {
  const { grid, dice } = land;
  for (const cell of radius > 2 ? grid.disc(centre, radius + 2) : []) {
    if (!grid.inDisc(centre, radius, cell) && dice.chance(55)) land.set(cell, 'rock');
  }
  const lots = [-6, -3, 2, 5];
  for (const dy of lots) {
    for (const dx of lots) {
      const house = [0, 1, 2, 3].map((corner) =>
        land.offset(centre, dx + (corner & 1), dy + (corner >> 1)),
      );
      const fits = house.every((cell) => cell >= 0 && grid.inDisc(centre, radius, cell));
      if (fits && dice.chance(85)) for (const cell of house) land.set(cell, 'rock');
    }
  }
  for (const cell of grid.square(centre, radius > 2 ? 1 : 0)) land.set(cell, 'road');
}

/** Square courts, one within another, their walls half fallen. */
function ruins(land: Land, { centre, radius }: Place): void {
  const { grid, dice } = land;
  const decay = hills(grid, dice, 2);
  for (const cell of grid.disc(centre, radius)) {
    const doorway = grid.x(cell) === grid.x(centre) || grid.y(cell) === grid.y(centre);
    const wall = grid.range(centre, cell) % 3 === 2 && !doorway && decay(cell) > 300;
    if (wall || dice.chance(2)) land.set(cell, 'rock');
  }
}

export const SCENERY: Record<Location['scenery'], (land: Land, place: Place) => void> = {
  forest,
  village,
  ruins,
};
