import { clamp } from '../../core/arithmetic';
import { BadInput } from '../../core/bad-input';
import type { Dice } from '../../core/dice';
import type { Cell, Grid } from '../../core/grid';

/** Places of the usual size leave room for this many. */
export const USUAL_SITES = 4;
const ATTEMPTS = 40;
/** With a shorter side than this, a place in the middle of a side would touch the homestead. */
const CRAMPED = 16;
/** On a huge board the places stay within a walk of home, and the rest is wilderness. */
const FARTHEST = 36;

export interface Layout {
  home: Cell;
  homeRadius: number;
  /** The middles of the locations and of the lair, in random order. */
  sites: Cell[];
  siteRadius: number;
}

/** Picks where things go. Everything shrinks to fit a small board. */
export function layOut(grid: Grid, dice: Dice, count: number): Layout {
  const shortSide = Math.min(grid.width, grid.height);
  const siteRadius = clamp(Math.floor((shortSide - 1) / (1 + Math.max(USUAL_SITES, count))), 1, 9);
  const homeRadius = clamp(Math.floor(shortSide / 7), 1, 4);
  const drift = (): number => dice.between(-1, 1) * Math.min(2, shortSide >> 4);
  const [x, y] = [(grid.width >> 1) + drift(), (grid.height >> 1) + drift()];
  const home = grid.cell(x, y);

  const span = (middle: number, side: number): [number, number] => [
    Math.max(siteRadius, middle - FARTHEST),
    Math.min(side - 1 - siteRadius, middle + FARTHEST),
  ];
  const [across, down] = [span(x, grid.width), span(y, grid.height)];
  const apart = (a: Cell, b: Cell, gap: number): boolean => !grid.inDisc(a, gap, b);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const sites: Cell[] = [];
    for (let tries = 0; tries < ATTEMPTS && sites.length < count; tries++) {
      const site = grid.cell(dice.between(...across), dice.between(...down));
      const roomy =
        apart(home, site, homeRadius + 2 * siteRadius + 2) &&
        sites.every((other) => apart(other, site, 2 * siteRadius + 4));
      if (roomy) sites.push(site);
    }
    if (sites.length === count)
      return { home, homeRadius, sites: dice.shuffled(sites), siteRadius };
  }
  // Where chance finds no room, the corners do, and then the middles of the sides.
  const rim = [
    ...across.flatMap((column) => down.map((row) => grid.cell(column, row))),
    ...across.map((column) => grid.cell(column, y)),
    ...down.map((row) => grid.cell(x, row)),
  ];
  if (count > USUAL_SITES && (count > rim.length || shortSide < CRAMPED)) {
    throw new BadInput(
      `A board of ${grid.width}x${grid.height} has no room for ${count - 1} locations; make it larger.`,
    );
  }
  return { home, homeRadius, sites: dice.shuffled(rim.slice(0, count)), siteRadius };
}
