import { least } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { YARD } from '../../game/advisor/means';
import { allowed } from '../../game/view/legal';
import type { ChampionView, HomesteadView, View } from '../../game/view/view';
import type { CropKind } from '../../rules/hero/goods';
import { grownYield } from '../../rules/homestead/crops';
import type { Command } from '../../rules/round/commands';
import { ofKind } from '../../rules/tables/registry';
import { firstLegal } from '../bot';
import { approach } from './wariness';

/** Where trees go, relative to the cottage, in the order in which they are planted. */
const ORCHARD = [
  { tree: 'thorn', dx: -1, dy: -1 },
  { tree: 'spore', dx: 0, dy: -1 },
  { tree: 'thorn', dx: 1, dy: -1 },
  { tree: 'thorn', dx: -1, dy: 0 },
  { tree: 'thorn', dx: 1, dy: 0 },
];

/** Goes beside a cell, and there does something toward it. */
function workOn(
  view: View,
  cell: Cell,
  work: (direction: Command<'move'>['direction']) => Command,
): Command | null {
  const { map, hero } = view;
  const direction = map.grid.directionTo(hero!.cell, cell);
  if (direction) return firstLegal(view, work(direction));
  const stands = map.grid
    .neighbours(cell)
    .filter(
      (next) =>
        ['ground', 'road'].includes(map.terrain(next) ?? '') && map.species(next)?.kind !== 'tree',
    );
  const stand = least(stands, (next) => map.grid.steps(hero!.cell, next));
  return stand === undefined ? null : approach(view, { cell: stand });
}

/** How many more grown crops of a kind it could put to use. */
function shortfall(
  { content }: View,
  champion: ChampionView,
  kind: CropKind,
  stock: number,
): number {
  const missing = kind === 'chivalry' ? champion.maxMp - champion.mp : 0;
  return Math.ceil(missing / grownYield(content)) + stock - (champion.pack[kind] ?? 0);
}

const sowing = (view: View): boolean =>
  allowed(view, { type: 'sow', crop: 'health', direction: 'up' });

function plots({ map, homestead }: View): Cell[] {
  const yard = homestead ? map.grid.square(homestead.cottage, YARD) : [];
  return yard.filter((cell) => map.terrain(cell) === 'plot');
}

export function canFarm(view: View, { seeds }: ChampionView): boolean {
  return seeds + view.map.crops().length > 0 && sowing(view) && plots(view).length > 0;
}

/** What it lacks of each crop, if it wants `stock` of each in its pack. */
export function cropsWanted(
  view: View,
  champion: ChampionView,
  stock: number,
): Record<CropKind, number> {
  const farms = sowing(view);
  const lack = (kind: CropKind): number => (farms ? shortfall(view, champion, kind, stock) : 0);
  return { chivalry: lack('chivalry'), health: lack('health') };
}

/** Harvests and sows until the pack holds `stock` of each crop. */
export function farm(view: View, champion: ChampionView, stock: number): Command | null {
  const { map } = view;
  const here = view.hero!.cell;
  const wanted = cropsWanted(view, champion, stock);
  const crops = map.crops();
  const nearest = (cells: Cell[]): Cell | undefined =>
    least(cells, (cell) => map.grid.steps(here, cell));
  const ripe = nearest(
    crops
      .filter(({ cell, kind, ripeIn }) => ripeIn === 0 && wanted[kind] > 0 && cell !== here)
      .map(({ cell }) => cell),
  );
  const bare = nearest(plots(view).filter((cell) => !map.crop(cell)));
  const lack = (kind: CropKind): number =>
    wanted[kind] - crops.filter((crop) => crop.kind === kind).length;
  const crop = lack('health') > Math.max(0, lack('chivalry')) ? 'health' : 'chivalry';
  const sows = bare !== undefined && champion.seeds > 0 && sowing(view);
  const sow = (): Command | false | null =>
    sows &&
    lack(crop) > -2 &&
    workOn(view, bare, (direction) => ({ type: 'sow', crop, direction }));
  const reap = (): Command | false | null => ripe !== undefined && approach(view, { cell: ripe });
  // A new crop would stand between him and a ripe one.
  return firstLegal(view, reap()) ?? firstLegal(view, sow());
}

/** Plants the next tree of its orchard, if it can spare the seeds. */
export function plantOrchard(
  view: View,
  champion: ChampionView,
  homestead: HomesteadView,
  seedCorn: number,
): Command | null {
  const { map, content } = view;
  const home = map.grid.point(homestead.cottage);
  const gaps = ORCHARD.map(({ tree, dx, dy }) => ({
    tree,
    cell: map.grid.cell(home.x + dx, home.y + dy),
  }));
  const gap = gaps.find(
    ({ cell }) =>
      ['ground', 'road'].includes(map.terrain(cell) ?? '') && map.species(cell)?.kind !== 'tree',
  );
  const species = ofKind(content, 'tree').find(({ id }) => id === gap?.tree);
  if (!gap || !species || !allowed(view, { type: 'plant', tree: gap.tree, direction: 'up' }))
    return null;
  if (
    champion.seeds < species.seeds ||
    champion.seeds + map.crops().length - species.seeds < seedCorn
  )
    return null;
  // Stepping on a weed clears it.
  if (map.species(gap.cell)?.kind === 'plant') return approach(view, { cell: gap.cell });
  return workOn(view, gap.cell, (direction) => ({ type: 'plant', tree: gap.tree, direction }));
}

export function mendCottage(
  view: View,
  champion: ChampionView,
  homestead: HomesteadView,
): Command | null {
  const { cottageHp, crops } = view.content.homestead;
  if (!champion.pack.health || homestead.hp + crops.yields[1] > cottageHp) return null;
  return homestead.beside
    ? firstLegal(view, { type: 'mend' })
    : approach(view, { cell: homestead.cottage, range: 1 });
}
