import { bearing, type Cell } from '../../core/grid';
import type { View } from '../view/view';

/** " (SW)", or nothing on the spot. */
export function whichWay({ map, hero }: View, cell: Cell): string {
  const way = hero && bearing(map.grid.point(hero.cell), map.grid.point(cell));
  return way ? ` (${way})` : '';
}
