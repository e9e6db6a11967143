import type { Sighting } from '../../game/view/map-view';
import type { View } from '../../game/view/view';
import type { Pane } from '../canvas';
import { FILL, INK } from '../palette';
import { widthOf, type Span } from '../text';
import { drawBar } from '../widgets/gauge';
import { KEY_TILE, speciesTile } from './tiles';

/** In a world without fog, how far round the hero the list looks. */
const NEARBY = 20;

interface Group {
  nearest: Sighting;
  count: number;
}

function remark({ species, danger, power, aim }: Sighting): Span {
  if (aim) return aim === 'hunting' ? ['hunting', INK.danger] : ['', INK.dim];
  if (species.kind === 'plant') {
    if (danger === 'none')
      return [species.strengthens > 0 ? `+${species.strengthens} power` : '', INK.good];
    return [danger === 'if-beside' ? 'keep away' : 'poison', INK.warning];
  }
  if (danger === 'attacks') return [`${power} danger`, INK.danger];
  return danger === 'none' ? [`${power}`, INK.dim] : [`${power} avoid`, INK.warning];
}

/** Creatures with hit points get a line each; the rest share one with their like. */
function groupsOf(sightings: readonly Sighting[]): Group[] {
  const groups = new Map<string, Group>();
  for (const sighting of sightings) {
    const key = sighting.vitals ? String(sighting.id) : `${sighting.species.id}:${sighting.danger}`;
    const group = groups.get(key);
    if (group) group.count++;
    else groups.set(key, { nearest: sighting, count: 1 });
  }
  return [...groups.values()];
}

function drawGroup(line: Pane, { nearest, count }: Group): void {
  const { species, vitals } = nearest;
  const tile = speciesTile(species);
  const note = remark(nearest);
  const room = line.width - widthOf([note]) - 1;
  const name = count > 1 && species.kind !== 'plant' ? `${species.name} ×${count}` : species.name;
  const end = line
    .part(0, 0, room)
    .text(0, 0, [[tile.glyph, tile], name.length + 2 > room ? species.name : name]);
  if (vitals)
    drawBar(line.part(end + 1, 0, Math.min(10, room - end - 1)), vitals.hp, vitals.maxHp, FILL.hp);
  line.right(0, [note]);
}

/** What is in sight, nearest first. It doubles as the map's legend. */
export function drawSightings(pane: Pane, view: View): void {
  const { map, hero } = view;
  const keys = map.finds().filter(({ cell }) => map.inSight(cell));
  const groups = groupsOf(map.sightings(hero?.cell ?? 0, NEARBY));
  // When the list is too long, the harmless make room.
  while (groups.length + keys.length > pane.height && groups.length > 0) {
    groups.splice(
      groups.findLastIndex(({ nearest }) => nearest.danger === 'none'),
      1,
    );
  }
  keys.forEach((_, y) => pane.text(0, y, [[KEY_TILE.glyph, KEY_TILE], 'Key']));
  groups.forEach((group, y) => drawGroup(pane.row(keys.length + y), group));
}
