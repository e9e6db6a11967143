// A location: clearings joined in loops, from its gate at the valley's middle to its lord's hall.
import { clamp } from '../../../core/arithmetic';
import type { Cell } from '../../../core/grid';
import { isFlat } from '../../../rules/tactics/model/board';
import { groundIndex } from '../../../rules/tactics/model/rows';
import type { Find, Region } from '../../../rules/tactics/model/state';
import type { Camp, Site } from '../../../rules/tactics/model/tables';
import { cellsIn, standIn } from '../../../rules/tactics/model/year';
import { addScenery, clear, paint, pitchCamp, spotNear, stampSite, type Works } from './clearing';
import { addFind } from './legend';

/** The least room for a clearing, and the width that a hall takes. */
const PITCH = { x: 11, y: 10 };
export const HALL_WIDTH = 19;
const [FEWEST, MOST] = [2, 4];
export const LEAST_LOCATION = {
  width: FEWEST * PITCH.x + HALL_WIDTH + 1,
  height: FEWEST * PITCH.y + 1,
};
export const TIERS = 3;

/** What the camps of each tier guard. A second camp of a tier has the second list. */
const PRIZES: Find['kind'][][][] = [
  [['relic']],
  [['relic'], ['kit', 'flask', 'mushroom']],
  [['relic'], ['kit', 'seeds', 'mushroom']],
];

/** A winding way, two or three cells wide, with things along it to push monsters into. */
export function cutPath(works: Works, from: Cell, to: Cell): void {
  const { state, dice, location } = works;
  const { grid } = state;
  const end = grid.point(to);
  for (let { x, y } = grid.point(from); x !== end.x || y !== end.y;) {
    const [across, down] = [Math.abs(end.x - x), Math.abs(end.y - y)];
    if (dice.below(across + down) < across) x += Math.sign(end.x - x);
    else y += Math.sign(end.y - y);
    for (const cell of grid.square(grid.cell(x, y), 1)) {
      const middle = grid.x(cell) >= x && grid.y(cell) >= y;
      if (isFlat(state, cell)) continue;
      if (middle || (location.clearings === 'round' && dice.chance(30)))
        paint(works, cell, dice.pick(location.path)!);
      else if (dice.chance(12)) paint(works, cell, location.verge);
    }
  }
}

/** Where things will go. The first clearing of the first column is the gate. */
export interface Layout {
  columns: Cell[][];
  hall: Cell;
  mirrored: boolean;
}

/** `inner` is the corner of the region that lies at the middle of the valley. */
export function layOut(works: Works, region: Omit<Region, 'gate'>, inner: Cell): Layout {
  const { state, dice, location } = works;
  const { grid } = state;
  const { first, last } = region;
  const [width, height] = [grid.x(last) - grid.x(first) + 1, grid.y(last) - grid.y(first) + 1];
  const [mirrored, upward] = [grid.x(inner) === grid.x(last), grid.y(inner) === grid.y(last)];
  const at = (out: number, along: number): Cell =>
    grid.cell(grid.x(inner) + (mirrored ? -out : out), grid.y(inner) + (upward ? -along : along));
  const wall = groundIndex(state.content, location.wall);
  for (const cell of cellsIn(state, region)) {
    state.ground[cell] = wall;
    if (dice.chance(5)) paint(works, cell, 'rock');
  }
  const spread = (room: number, pitch: number): number[] => {
    const count = clamp(Math.floor(room / pitch), FEWEST, MOST);
    const apart = Math.min(Math.floor(room / count), 2 * pitch);
    return Array.from({ length: count }, (_, index) => (pitch >> 1) + index * apart);
  };
  const [outs, alongs] = [spread(width - HALL_WIDTH, PITCH.x), spread(height - 1, PITCH.y)];
  const columns = outs.map((out) =>
    alongs.map((along) => at(out + dice.between(0, 1), along + dice.between(0, 1))),
  );
  for (const centre of columns.flat()) clear(works, centre);
  columns.forEach((column, index) =>
    column.forEach((centre, row) => {
      for (const next of [column[row + 1], columns[index + 1]?.[row]])
        if (next !== undefined) cutPath(works, centre, next);
    }),
  );
  const hall = at(
    outs.at(-1)! + (PITCH.x >> 1) + 1 + (HALL_WIDTH >> 1),
    (alongs[0]! + alongs.at(-1)!) >> 1,
  );
  return { columns, hall, mirrored };
}

/** Those that the valley has the most of the members for come first. */
function campsOf({ state, dice, location }: Works, tier: number): Camp[] {
  const missing = ({ members }: Camp): number =>
    members.filter((id) => standIn(state, id) !== id).length;
  const all = state.content.camps.filter(
    (camp) => camp.location === location.id && camp.tier === tier,
  );
  return dice.shuffled(all).sort((a, b) => missing(a) - missing(b));
}

const hasMonsters = ({ legend }: Site): boolean =>
  Object.values(legend).some((words) => words.startsWith('sleeping'));

function buildHall(works: Works, { columns, hall, mirrored }: Layout): void {
  const { state, dice, location } = works;
  const { grid, content } = state;
  const site = dice.pick(
    content.sites.filter(({ lord, location: where }) => lord && where === location.id),
  )!;
  const last = columns.at(-1)!;
  const placing = { mirrored, flipped: dice.chance(50), pasture: spotNear(works, last[1]!, 3, 4) };
  for (const door of stampSite(works, hall, site, placing)) {
    const porch = grid.cell(grid.x(door) + (mirrored ? 2 : -2), grid.y(door));
    const nearest = last.toSorted((a, b) => grid.steps(a, door) - grid.steps(b, door));
    paint(works, grid.cell(grid.x(door) + (mirrored ? 1 : -1), grid.y(door)), location.floor);
    for (const centre of nearest.slice(0, 2)) cutPath(works, centre, porch);
  }
}

/** Each column has a small site, and camps in its other clearings. */
export function settle(works: Works, layout: Layout): void {
  const { state, dice, location } = works;
  const { content } = state;
  const { columns } = layout;
  buildHall(works, layout);
  const own = content.sites.filter(
    ({ id, lord, location: where = location.id }) =>
      !lord && id !== content.home.site && where === location.id,
  );
  // Those with monsters lie deepest.
  const sites = dice
    .shuffled(own)
    .slice(0, columns.length)
    .sort((a, b) => Number(hasMonsters(a)) - Number(hasMonsters(b)));
  const families = dice.shuffled([...new Set(content.relics.map(({ family }) => family))]);
  const gate = columns[0]![0]!;
  addScenery(works, gate, 0);
  addFind(state, dice, spotNear(works, gate, 2, 3), 'mushroom');
  columns.forEach((column, depth) => {
    // Past the first column a relic lies off the short way to the hall, so that it costs a detour.
    const clearings =
      depth === 0
        ? dice.shuffled(column.slice(1))
        : [column.at(-1)!, ...dice.shuffled(column.slice(0, -1))];
    const tier = Math.round((depth * (TIERS - 1)) / (columns.length - 1));
    const [camps, site] = [campsOf(works, tier + 1), sites[depth]];
    if (site && clearings.length > 1)
      stampSite(works, clearings.pop()!, site, { flipped: dice.chance(50) });
    clearings.forEach((centre, index) => {
      addScenery(works, centre);
      const beat = depth > 0 && dice.chance(60) ? spotNear(works, centre, 6, 6) : undefined;
      pitchCamp(works, centre, camps[index % camps.length]!, beat);
      for (const kind of PRIZES[tier]![index] ?? ['mushroom']) {
        const cell = spotNear(works, centre, 0, 1);
        if (kind !== 'relic') addFind(state, dice, cell, kind);
        else state.finds = [...state.finds, { cell, kind, family: families.pop(), seen: false }];
      }
    });
  });
}
