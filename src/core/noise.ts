import type { Dice } from './dice';
import type { Cell, Grid } from './grid';

/** Smooth hills from 0 to 999, about `span` cells across. Whole numbers only, so portable. */
export function hills(grid: Grid, dice: Dice, span: number): (cell: Cell) => number {
  const across = Math.floor(grid.width / span) + 2;
  const down = Math.floor(grid.height / span) + 2;
  const peaks = Array.from({ length: across * down }, () => dice.below(1000));
  return (cell) => {
    const x = grid.x(cell);
    const y = grid.y(cell);
    const corner = Math.floor(y / span) * across + Math.floor(x / span);
    const east = x % span;
    const south = y % span;
    const above = peaks[corner]! * (span - east) + peaks[corner + 1]! * east;
    const below = peaks[corner + across]! * (span - east) + peaks[corner + across + 1]! * east;
    return Math.floor((above * (span - south) + below * south) / (span * span));
  };
}
