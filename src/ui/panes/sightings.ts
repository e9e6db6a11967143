import { least } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { capitalised } from '../../core/words';
import type { Sighting } from '../../game/view/map-view';
import type { View } from '../../game/view/view';
import { describeFind } from '../../game/wording/look';
import type { Pane } from '../drawing/canvas';
import { FILL, INK } from '../drawing/palette';
import { widthOf, type Span } from '../drawing/text';
import { drawBar } from '../widgets/gauge';
import { cropTile, FIND_TILES, speciesTile } from './marks';

/** In a world without fog, how far round the hero the list looks. */
const NEARBY = 20;
/** Finds and crops get this many rows, even in a crowd. */
const FEWEST_THINGS = 2;
const BAR_AT = 11;
const LONGEST_REMARK = 6;

interface Group {
  nearest: Sighting;
  count: number;
}

function remark({ species, danger, power, aim, dazed, mutation }: Sighting): Span {
  if (aim === 'fleeing') return ['flees', INK.good];
  if (dazed) return ['dazed', INK.good];
  if (species.kind === 'tree') return ['', INK.dim];
  if (aim === 'roaming' && mutation) return ['★', INK.heading];
  if (aim) return aim === 'hunting' ? ['hunts', INK.danger] : ['', INK.dim];
  if (species.kind === 'plant') {
    if (danger === 'none')
      return [species.strengthens > 0 ? `+${species.strengthens} power` : '', INK.good];
    return [danger === 'if-beside' ? 'keep away' : 'poison', INK.warning];
  }
  if (danger === 'attacks') return [`${power} danger`, INK.danger];
  return danger === 'none' ? [`power ${power}`, INK.dim] : [`${power} avoid`, INK.warning];
}

function importance({ species, danger, aim }: Sighting): number {
  if (danger === 'attacks' || aim === 'calling') return 3;
  if (danger !== 'none') return 2;
  return species.kind === 'plant' && species.strengthens === 0 ? 0 : 1;
}

const hasBar = ({ aim }: Sighting): boolean => aim !== null && aim !== 'fleeing';

/** Enemies get a line each; the rest share one with their like. */
function groupsOf(sightings: readonly Sighting[]): Group[] {
  const groups = new Map<string, Group>();
  for (const sighting of sightings) {
    const key = hasBar(sighting)
      ? String(sighting.id)
      : `${sighting.species.id}:${sighting.danger}`;
    const group = groups.get(key);
    if (group) group.count++;
    else groups.set(key, { nearest: sighting, count: 1 });
  }
  return [...groups.values()];
}

function drawGroup(line: Pane, { nearest, count }: Group): void {
  const { species, vitals } = nearest;
  const tile = { ...speciesTile(species), bold: true };
  const note = remark(nearest);
  const room = line.width - widthOf([note]) - 1;
  const name = count > 1 && species.kind !== 'plant' ? `${species.name} ×${count}` : species.name;
  // A long name matters more than a bar that is full.
  const barred =
    vitals &&
    hasBar(nearest) &&
    (vitals.hp < vitals.maxHp || (nearest.aim !== 'roaming' && name.length + 2 < BAR_AT));
  const short = barred && name.length + 2 >= BAR_AT ? capitalised(name.split(' ').at(-1)!) : name;
  const ink = nearest.mutation ? INK.heading : INK.text;
  line.part(0, 0, barred ? BAR_AT : room).text(0, 0, [
    [tile.glyph, tile],
    [short.length + 2 > room ? species.name : short, ink],
  ]);
  if (barred)
    drawBar(
      line.part(BAR_AT, 0, line.width - BAR_AT - LONGEST_REMARK),
      vitals.hp,
      vitals.maxHp,
      FILL.hp,
      '■·',
    );
  line.right(0, [note]);
}

/** What is in sight, nearest first. It doubles as the map's legend. */
export function drawSightings(pane: Pane, view: View, onPick?: (cell: Cell) => void): void {
  const { map, hero } = view;
  const middle = map.grid.cell(map.grid.width >> 1, map.grid.height >> 1);
  const groups = groupsOf(map.sightings(hero?.cell ?? middle, NEARBY));
  const things = [
    ...map.finds().map((find) => ({
      cell: find.cell,
      tile: FIND_TILES[find.kind],
      name: describeFind(view, find).title,
    })),
    ...map
      .crops()

      .map((crop) => ({
        cell: crop.cell,
        tile: cropTile(crop, pane.display.ascii),
        name:
          crop.ripeIn === 0
            ? `${capitalised(crop.kind)}, ripe`
            : `${capitalised(crop.kind)} ${crop.stage}`,
      })),
  ].filter(({ cell }) => map.inSight(cell));
  const kinds = things.filter(
    ({ name }, index) => things.findIndex((thing) => thing.name === name) === index,
  );
  // When the list is too long, the least important make room.
  while (groups.length + Math.min(kinds.length, FEWEST_THINGS) > pane.height && groups.length > 0) {
    const furthestFirst = groups.toReversed();
    groups.splice(groups.indexOf(least(furthestFirst, ({ nearest }) => importance(nearest))!), 1);
  }
  groups.forEach((group, y) => {
    drawGroup(pane.row(y), group);
    pane.row(y).onClick(() => onPick?.(group.nearest.cell));
  });
  kinds.forEach(({ tile, name, cell }, index) => {
    const line = pane.row(groups.length + index);
    line.text(0, 0, [[tile.glyph, tile], tile.glyph.endsWith(' ') ? name : ` ${name}`]);
    line.onClick(() => onPick?.(cell));
  });
}
