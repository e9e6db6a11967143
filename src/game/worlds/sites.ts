import { clamp } from '../../core/arithmetic';
import type { Dice } from '../../core/dice';
import type { Cell, Grid } from '../../core/grid';

const SITES = 4;
const ATTEMPTS = 40;
/** On a huge board the places stay within a walk of home, and the rest is wilderness. */
const FARTHEST = 36;

export interface Layout {
  home: Cell;
  homeRadius: number;
  /** The middles of the three locations and of the lair, in random order. */
  sites: Cell[];
  siteRadius: number;
}

/** Picks where things go. Everything shrinks to fit a small board. */
export function layOut(grid: Grid, dice: Dice): Layout {
  const shortSide = Math.min(grid.width, grid.height);
  const siteRadius = clamp(Math.floor((shortSide - 1) / 5), 1, 9);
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
    for (let tries = 0; tries < ATTEMPTS && sites.length < SITES; tries++) {
      const site = grid.cell(dice.between(...across), dice.between(...down));
      const roomy =
        apart(home, site, homeRadius + 2 * siteRadius + 2) &&
        sites.every((other) => apart(other, site, 2 * siteRadius + 4));
      if (roomy) sites.push(site);
    }
    if (sites.length === SITES)
      return { home, homeRadius, sites: dice.shuffled(sites), siteRadius };
  }
  const corners = across.flatMap((column) => down.map((row) => grid.cell(column, row)));
  return { home, homeRadius, sites: dice.shuffled(corners), siteRadius };
}
