import { clamp } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import type { Land } from './land';
import { clear } from './scenery';

/** Builds the cottage, and a lane of plots below its door. Returns the doorstep. */
export function buildHomestead(land: Land, cottage: Cell, radius: number): Cell {
  clear(land, cottage, radius + 1);
  land.keep(cottage, 'cottage');
  for (let row = 1; row <= Math.min(3, radius); row++) {
    land.set(land.offset(cottage, 0, row), 'road');
    for (const side of [-1, 1]) land.keep(land.offset(cottage, side, row), 'plot');
  }
  return land.offset(cottage, 0, 1);
}

/** Builds a crag with a cave in it, its gate facing home. */
export function buildLair(
  land: Land,
  cave: Cell,
  radius: number,
  home: Cell,
): { gate: Cell; doorstep: Cell } {
  const { grid } = land;
  const [dx, dy] = [grid.x(home) - grid.x(cave), grid.y(home) - grid.y(cave)];
  const along = (steps: number): Cell =>
    Math.abs(dx) >= Math.abs(dy)
      ? land.offset(cave, Math.sign(dx) * steps, 0)
      : land.offset(cave, 0, Math.sign(dy) * steps);
  clear(land, along(radius), radius);
  for (const cell of grid.disc(cave, radius)) land.keep(cell, 'rock');
  // A floor on which nothing seeds.
  for (const cell of grid.disc(cave, Math.max(0, radius - 2))) land.keep(cell, 'road');
  for (let steps = 1; steps < radius; steps++) land.keep(along(steps), 'road');
  land.keep(along(radius), 'gate');
  return { gate: along(radius), doorstep: along(radius + 1) };
}

/** Passes through the rim, so that strays and visitors can come from every side. */
export function openPasses(land: Land, doorstep: Cell): void {
  const { grid, dice } = land;
  const near = (middle: number, side: number): number =>
    clamp(middle + dice.between(-side >> 3, side >> 3), 0, side - 1);
  const [x, y] = [grid.x(doorstep), grid.y(doorstep)];
  land.road(doorstep, grid.cell(near(x, grid.width), 0));
  land.road(doorstep, grid.cell(near(x, grid.width), grid.height - 1));
  land.road(doorstep, grid.cell(0, near(y, grid.height)));
  land.road(doorstep, grid.cell(grid.width - 1, near(y, grid.height)));
}

/** Stands the pedlar at a corner of a square, on the side away from the road home. */
export function buildStall(land: Land, square: Cell, home: Cell): Cell {
  const { grid } = land;
  const stall = land.offset(
    square,
    grid.x(square) < grid.x(home) ? -1 : 1,
    grid.y(square) < grid.y(home) ? -1 : 1,
  );
  land.keep(stall, 'pedlar');
  return stall;
}
