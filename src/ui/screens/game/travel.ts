import { counted, listed } from '../../../core/words';
import { searchingSpot } from '../../../game/view/searching';
import type { View } from '../../../game/view/view';
import { describeFind } from '../../../game/wording/look';
import type { Names } from '../../../game/wording/names';
import { describeLairWarning, nextBoss } from '../../../game/wording/readiness';
import { whichWay } from '../../../game/wording/which-way';
import { xpFor } from '../../../rules/hero/levels';
import { monstersOf } from '../../../rules/registry';
import { HOME, LAIR, PEDLAR } from '../../../rules/world';
import type { Sitting } from '../../sitting';
import { numbered, type MenuItem } from '../../widgets/menu';
import { confirm, Popup } from '../popup';
import { openShop } from './shop';

const FINDS_LISTED = 3;

function whatIsThere({ content, champion }: View, id: string, names: Names): string {
  const missing = champion?.missingKeys ?? [];
  if (id === HOME) return 'rest and farm';
  if (id === LAIR)
    return missing.length > 0 ? `locked: ${counted(missing.length, 'key')} to go` : 'open';
  const pool = monstersOf(content, id);
  if (champion && missing.length === 0)
    return `XP: ${pool.map((kind) => `${kind.id} ${xpFor(kind, champion)}`).join(', ')}`;
  return listed(
    pool.map((kind) => names.plural(kind.id) + (missing.includes(kind.id) ? ' ◆' : '')),
  );
}

/** Stops at the gate to ask, because there is no way back through it. */
function approachLair(sitting: Sitting): void {
  const { app, session } = sitting;
  const gate = session.view.map.places().find(({ id }) => id === LAIR)!.centre;
  const atGate = (): boolean => session.view.map.grid.range(session.view.hero!.cell, gate) <= 1;
  const ask = (): void => {
    const { duel, status } = session.view;
    if (!atGate() || duel || status !== 'playing') return;

    const words = describeLairWarning(session.view, session.names);
    confirm(app, 'Enter the lair?', words, `Face ${nextBoss(session.view, session.names)}`, () =>
      sitting.order({ type: 'travel', place: LAIR }),
    );
  };
  if (atGate()) ask();
  else sitting.order({ type: 'goto', ...session.view.map.grid.point(gate) }, ask);
}

export function travelTo(sitting: Sitting, place: string): void {
  const { session } = sitting;
  if (place === LAIR && session.view.champion?.missingKeys.length === 0)
    return approachLair(sitting);
  const lurking = searchingSpot(session.view, place);
  if (lurking !== undefined)
    return sitting.order({ type: 'goto', ...session.view.map.grid.point(lurking) });
  sitting.order({ type: 'travel', place }, () => {
    const { pedlar, duel, status } = session.view;
    if (place === PEDLAR && pedlar?.stock && !duel && status === 'playing') openShop(sitting);
  });
}

export function openTravel(sitting: Sitting): void {
  const { app, session } = sitting;
  const { view, names } = session;
  const { map, pedlar, hero } = view;
  const items: MenuItem[] = map.places().map(({ id, centre }) => ({
    label:
      searchingSpot(view, id) === undefined
        ? names.place(id) + whichWay(view, centre)
        : `Search the ${names.place(id)}`,
    detail: whatIsThere(view, id, names),
    pick: () => travelTo(sitting, id),
  }));
  if (pedlar)
    items.push({
      label: `Pedlar${whichWay(view, pedlar.cell)}`,
      detail: 'spend your coins',
      pick: () => travelTo(sitting, PEDLAR),
    });
  const distance = ({ cell, kind }: { cell: number; kind: string }): number =>
    kind === 'key' || kind === 'cache' ? 0 : map.grid.steps(hero!.cell, cell);
  const whole = view.champion?.hp === view.champion?.maxHp;
  for (const find of map
    .finds()
    .filter(({ kind }) => kind !== 'health' || !whole)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, FINDS_LISTED)) {
    items.push({
      label: describeFind(view, find).title + whichWay(view, find.cell),
      detail: `on the ground, ${counted(map.grid.steps(hero!.cell, find.cell), 'step')} off`,
      pick: () => sitting.order({ type: 'goto', ...map.grid.point(find.cell) }),
    });
  }
  if (items.length === 0) return session.note('plain', 'There is nowhere to travel to.');
  app.push(new Popup(app, 'Travel to', numbered(items)));
}
