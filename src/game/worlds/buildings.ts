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
