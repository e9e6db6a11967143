// Emptying a lord's larder.
import type { Cell } from '../core/grid';
import { reached } from '../game/advisor/paths';
import { anchorOf, surplusAt } from '../game/advisor/plan';
import type { SiteView } from '../game/view/saga-view';
import type { View } from '../game/view/view';
import type { Command } from '../rules/commands';
import { row } from '../rules/registry';
import { firstLegal } from './bot';
import { march } from './marching';

/** The rounds that he gives it, beyond the walk from his last stop, so that no larder can hold him for ever. */
const PATIENCE = 130;
const TRIES = 3;
const LEG = 16;
const LONGEST_WALK = 60;

const lastStop = ({ saga }: View): number =>
  Math.max(saga!.homeIn, ...saga!.sites().map(({ clearedIn }) => clearedIn ?? 0));

function stepToAny(view: View, cells: readonly Cell[], range: number): Command | null {
  const { map, hero } = view;
  const nearest = cells.toSorted(
    (a, b) => map.grid.steps(hero!.cell, a) - map.grid.steps(hero!.cell, b),
  );
  for (const cell of nearest.slice(0, TRIES)) {
    const step = march(view, { cell, range }, LONGEST_WALK);
    if (step) return step;
  }
  return null;
}

/** Burns or pulls up plants, and hunts or scatters animals. Null if he is not in the lord's land, or can do nothing. */
export function starve(view: View, site: SiteView): Command | null {
  const { map, hero, content, round } = view;
  const { species: id, range } = site.guards[0]!.species.larder!;
  const here = hero!.cell;
  if (
    !reached(view, { cell: site.post, range: range + 2 }, here) ||
    round > lastStop(view) + map.grid.steps(anchorOf(view), site.post) + PATIENCE
  )
    return null;
  const land = map.grid.square(site.post, range);
  const stock = land.filter((cell) => map.species(cell)?.id === id);
  const within = (cells: number): Cell[] =>
    stock.filter((cell) => map.grid.range(here, cell) <= cells);
  const beside = stock.find((cell) => map.grid.steps(here, cell) === 1);
  const direction = beside === undefined ? null : map.grid.directionTo(here, beside);
  const species = row(content.species, id);

  const outward = (cell: Cell): boolean =>
    map.grid.squaredDistance(cell, site.post) > map.grid.squaredDistance(here, site.post);
  const scatters =
    species.kind === 'animal' &&
    round % 3 === 0 &&
    within(content.fieldcraft?.herding.reach ?? 0).filter(outward).length >=
      Math.min(2, surplusAt(site));
  const deed = firstLegal(
    view,
    within(1).length >= (species.kind === 'plant' ? 2 : 1) && { type: 'burn' },
    !!direction &&
      (species.kind === 'plant'
        ? { type: 'gather', direction }
        : map.sighting(beside!)?.danger === 'none' && { type: 'move', direction }),
    scatters && { type: 'shout' },
    within(1).length > 0 && { type: 'burn' },
  );
  if (deed) return deed;

  // What stands right by the lord cannot be had without waking him.
  const clear = (cell: Cell): boolean => map.grid.range(cell, site.post) > 2;
  const quarry = stock.filter(clear);
  const hidden = land.filter((cell) => clear(cell) && map.terrain(cell) === null);
  // What he has not found has grown or strayed since he looked, so he walks the bounds.
  const corners = [
    land[0]!,
    land[2 * range] ?? land[0]!,
    land.at(-1)!,
    land.at(-1 - 2 * range) ?? land[0]!,
  ];
  // Fire reaches a corner, but a hand only a side.
  return (
    stepToAny(view, quarry, hero!.burn.readyIn > 0 ? 0 : 1) ??
    stepToAny(view, hidden, 1) ??
    stepToAny(view, [corners[Math.floor(round / LEG) % corners.length]!], 2)
  );
}
