// Where one cell lies from another.
import type { Cell, Grid } from '../../../core/grid';

/** How the four ways are written: as arrows on the screen, and as words for a reader. */
export type WayNames = readonly [string, string, string, string];
export const ARROWS: WayNames = ['↑', '→', '↓', '←'];
export const WAY_WORDS: WayNames = [' up', ' right', ' down', ' left'];

/** "2→ 1↑". */
export function describeOffset(grid: Grid, from: Cell, to: Cell, ways: WayNames = ARROWS): string {
  const [dx, dy] = [grid.x(to) - grid.x(from), grid.y(to) - grid.y(from)];
  const across = dx !== 0 && `${Math.abs(dx)}${ways[dx > 0 ? 1 : 3]}`;
  const down = dy !== 0 && `${Math.abs(dy)}${ways[dy > 0 ? 2 : 0]}`;
  return [across, down].filter(Boolean).join(' ') || 'here';
}
