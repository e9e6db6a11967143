import { least } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { BLOCKED, findPath } from '../../core/paths';
import { seedsKeptBack, YARD } from '../../game/advisor/means';
import { route, stepTo, walkingCost } from '../../game/advisor/paths';
import { cropsGrow } from '../../game/view/legal';
import type { ChampionView, View } from '../../game/view/view';
import type { CropKind } from '../../rules/hero/goods';
import type { Command } from '../../rules/round/commands';
import type { Progress } from './progress';

/** The cost of a walk from one corner of the yard to the other, and back. */
const BRISK_BUDGET = 100;

/** Sows a plot if the hero is beside it, or else steps toward a cell that is. Null if there is no way. */
export function sowingStep(view: View, plot: Cell, crop: CropKind): Command | null {
  const { map, hero } = view;
  const direction = map.grid.directionTo(hero!.cell, plot);
  if (direction) return { type: 'sow', crop, direction };
  const ways = map.grid.neighbours(plot).flatMap((cell) => {
    const way = map.crop(cell)?.ripeIn
      ? null
      : route(view, { cell }, false, 4 * map.grid.steps(hero!.cell, cell) + 40);
    return way ? [way] : [];
  });
  return stepTo(view, least(ways, (way) => way.length)?.[0]);
}

function wasted({ content }: View, champion: ChampionView, kind: CropKind): boolean {
  const full =
    kind === 'chivalry' ? champion.mp === champion.maxMp : champion.hp === champion.maxHp;
  return full && (champion.pack[kind] ?? 0) >= content.homestead.crops.packHolds;
}

/**
 * Reaps everything and only then sows, so that no new crop stands between him and a ripe one.
 * He goes to whichever chore is nearest on foot, and passes over a plot that an animal stands on.
 */
function briskStep(
  view: View,
  chores: readonly Cell[],
  cropFor: (plot: Cell) => CropKind,
): Command | null {
  const { map, hero } = view;
  const from = hero!.cell;
  const walking = walkingCost(view);
  const cost = (cell: Cell): number => (map.crop(cell)?.ripeIn ? BLOCKED : walking(cell));
  const toward = (isGoal: (cell: Cell) => boolean): Command | null =>
    stepTo(
      view,
      findPath(map.grid, {
        from,
        isGoal: (cell) => cell !== from && isGoal(cell),
        cost,
        budget: BRISK_BUDGET,
      })?.[0],
    );
  const ripe = chores.filter((cell) => map.crop(cell) && !map.sighting(cell));
  const bare = chores.filter((cell) => !map.crop(cell));
  const beside = (cell: Cell): Cell | undefined =>
    bare.find((plot) => map.grid.steps(cell, plot) === 1);
  const reaping = ripe.length > 0 ? toward((cell) => ripe.includes(cell)) : null;
  if (reaping || bare.length === 0) return reaping;
  const plot = beside(from);
  return plot === undefined
    ? toward((cell) => beside(cell) !== undefined)
    : sowingStep(view, plot, cropFor(plot));
}

/** Harvests what was grown and of use, and sows the bare plots, one in three for Health. Null when done. */
export function tendingStep(
  view: View,
  champion: ChampionView,
  progress: Progress,
): Command | null {
  const { map, hero, homestead } = view;
  const harvest = (progress.harvest ??= new Set(map.crops().map(({ cell }) => cell)));
  // What he sows may ripen before he is done, and must not keep him here for ever.
  for (const cell of harvest) if (!map.crop(cell)) harvest.delete(cell);
  const here = hero!.cell;
  const crops = map.crops();
  const plots = map.grid
    .square(homestead?.cottage ?? here, YARD)
    .filter((cell) => map.terrain(cell) === 'plot');
  // Where it keeps a plan, it sows a new plot only on its first round, and never with the seeds for trees.
  const reserve = seedsKeptBack(progress.first);
  const chores = plots.filter((cell) => {
    const crop = map.crop(cell);
    return crop
      ? crop.ripeIn === 0 &&
          harvest.has(cell) &&
          cell !== here &&
          !wasted(view, champion, crop.kind)
      : cropsGrow(view) && champion.seeds > (homestead?.plan?.[cell] ? 0 : reserve);
  });
  const health = crops.filter(({ kind }) => kind === 'health').length;
  const kind = crops.length - health >= 2 * (health + 1) ? 'health' : 'chivalry';
  const cropFor = (plot: Cell): CropKind => homestead?.plan?.[plot] ?? kind;
  const brisk = briskStep(view, chores, cropFor);
  if (brisk) return brisk;
  // From beyond the yard, he makes for the nearest.
  for (const cell of chores.sort((a, b) => map.grid.steps(here, a) - map.grid.steps(here, b))) {
    const step = map.crop(cell)
      ? stepTo(view, route(view, { cell })?.[0])
      : sowingStep(view, cell, cropFor(cell));
    if (step) return step;
  }
  return null;
}
