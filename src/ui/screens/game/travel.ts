import { counted, listed } from '../../../core/words';
import { searchingSpot } from '../../../game/advisor/paths';
import type { View } from '../../../game/view/view';
import { describeFind } from '../../../game/wording/look';
import { whichWay, type Names } from '../../../game/wording/names';
import { describeLairWarning, nextBoss } from '../../../game/wording/readiness';
import { xpFor } from '../../../rules/hero/levels';
import { monstersOf } from '../../../rules/registry';
import { HOME, LAIR, PEDLAR } from '../../../rules/world';
import type { GameController } from '../../game-controller';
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
    return `XP: ${pool.map((kind) => `${kind.id} ${xpFor(content, kind, champion)}`).join(', ')}`;
  return listed(
    pool.map((kind) => names.plural(kind.id) + (missing.includes(kind.id) ? ' ◆' : '')),
  );
}

/** Stops at the gate to ask, because there is no way back through it. */
function approachLair(controller: GameController): void {
  const { app, session } = controller;
  const gate = session.view.map.places().find(({ id }) => id === LAIR)!.centre;
  const atGate = (): boolean => session.view.map.grid.range(session.view.hero!.cell, gate) <= 1;
  const ask = (): void => {
    const { duel, status } = session.view;
    if (!atGate() || duel || status !== 'playing') return;

    const words = describeLairWarning(session.view, session.names);
    confirm(app, 'Enter the lair?', words, `Face ${nextBoss(session.view, session.names)}`, () =>
      controller.order({ type: 'travel', place: LAIR }),
    );
  };
  if (atGate()) ask();
  else controller.order({ type: 'goto', ...session.view.map.grid.point(gate) }, ask);
}

export function travelTo(controller: GameController, place: string): void {
  const { session } = controller;
  if (place === LAIR && session.view.champion?.missingKeys.length === 0)
    return approachLair(controller);
  const lurking = searchingSpot(session.view, place);
  if (lurking !== undefined)
    return controller.order({ type: 'goto', ...session.view.map.grid.point(lurking) });
  controller.order({ type: 'travel', place }, () => {
    const { pedlar, duel, status } = session.view;
    if (place === PEDLAR && pedlar?.stock && !duel && status === 'playing') openShop(controller);
  });
}

export function openTravel(controller: GameController): void {
  const { app, session } = controller;
  const { view, names } = session;
  const { map, pedlar, hero } = view;
  const items: MenuItem[] = map.places().map(({ id, centre }) => ({
    label:
      searchingSpot(view, id) === undefined
        ? names.place(id) + whichWay(view, centre)
        : `Search the ${names.place(id)}`,
    detail: whatIsThere(view, id, names),
    pick: () => travelTo(controller, id),
  }));
  if (pedlar)
    items.push({
      label: `Pedlar${whichWay(view, pedlar.cell)}`,
      detail: 'spend your coins',
      pick: () => travelTo(controller, PEDLAR),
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
      pick: () => controller.order({ type: 'goto', ...map.grid.point(find.cell) }),
    });
  }
  if (items.length === 0) return session.note('plain', 'There is nowhere to travel to.');
  app.push(new Popup(app, 'Travel to', numbered(items)));
}
