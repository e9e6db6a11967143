import type { Dice } from './dice';
import type { Cell, Grid } from './grid';

/** Smooth hills from 0 to 999, about `span` cells across. Whole numbers only, so portable. */
export function hills(grid: Grid, dice: Dice, span: number): (cell: Cell) => number {
  const across = Math.floor(grid.width / span) + 2;
  const down = Math.floor(grid.height / span) + 2;
  const peaks = Array.from({ length: across * down }, () => dice.below(1000));
  return (cell) => {
    const { x, y } = grid.point(cell);
    const corner = Math.floor(y / span) * across + Math.floor(x / span);
    const [east, south] = [x % span, y % span];
    const blend = (at: number): number => peaks[at]! * (span - east) + peaks[at + 1]! * east;
    return Math.floor(
      (blend(corner) * (span - south) + blend(corner + across) * south) / span ** 2,
    );
  };
}
