import { counted, listed } from '../../core/words';
import type { View } from '../../game/view/view';
import { whichWay } from '../../game/wording/goal';
import type { Names } from '../../game/wording/names';
import { HOME, LAIR } from '../../rules/world';
import type { Sitting } from '../sitting';
import { numbered } from '../widgets/menu';
import { Popup } from './popup';

function whatIsThere({ content, champion }: View, id: string, names: Names): string {
  const missing = champion?.missingKeys ?? [];
  if (id === HOME) return 'rest and repair';
  if (id === LAIR)
    return missing.length > 0 ? `locked: ${counted(missing.length, 'key')} to go` : 'open';
  const pool = content.locations.find((location) => location.id === id)?.monsters ?? [];
  return listed(pool.map((kind) => names.plural(kind) + (missing.includes(kind) ? ' ◆' : '')));
}

export function openTravel(sitting: Sitting): void {
  const { app, session } = sitting;
  const { view, names } = session;
  const places = view.map.places().map(({ id, centre }) => ({
    label: names.place(id) + whichWay(view, centre),
    detail: whatIsThere(view, id, names),
    pick: () => sitting.order({ type: 'travel', place: id }),
  }));
  const keys = view.map
    .finds()
    .filter((find) => find.kind === 'key')
    .map(({ cell, key }) => ({
      label: `${names.title(key)} key${whichWay(view, cell)}`,
      detail: 'on the ground',
      pick: () => sitting.order({ type: 'goto', ...view.map.grid.point(cell) }),
    }));
  const items = [...places, ...keys];
  if (items.length === 0) return session.note('plain', 'There is nowhere to travel to.');
  app.push(new Popup(app, 'Travel to', numbered(items)));
}
