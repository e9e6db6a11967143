import { counted, listed } from '../../../core/words';
import { advisedPlace } from '../../../game/advisor/advised-place';
import { searchingSpot } from '../../../game/advisor/paths';
import type { View } from '../../../game/view/view';
import { adviceFor } from '../../../game/wording/advice';
import { describeFind } from '../../../game/wording/look';
import { whichWay, type Names } from '../../../game/wording/names';
import { xpFor } from '../../../rules/hero/levels';
import { idsOf, monstersOf } from '../../../rules/tables/registry';
import { HOME, LAIR, PEDLAR } from '../../../rules/world/place-names';
import type { GameController } from '../../controller/game-controller';
import { numbered, type MenuItem } from '../../widgets/menu';
import { Popup } from '../popup';
import { travelTo } from './journeys';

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

/** A menu opens on the journey that was interrupted, unless the goal line is urgent about another. */
export function firstChoice(
  { session: { view }, unfinished }: GameController,
  ids: readonly string[],
): number {
  const { urgent, act } = adviceFor(view);
  const interrupted = urgent && act === 'travel' ? undefined : unfinished?.place;
  const wanted = interrupted && ids.includes(interrupted) ? interrupted : advisedPlace(view);
  return Math.max(0, ids.indexOf(wanted ?? ''));
}

export function openPlaces(controller: GameController): void {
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
  const finds = map
    .finds()
    .filter(({ kind }) => kind !== 'health' || !whole)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, FINDS_LISTED);
  for (const find of finds) {
    items.push({
      label: describeFind(view, find).title + whichWay(view, find.cell),
      detail: `on the ground, ${counted(map.grid.steps(hero!.cell, find.cell), 'step')} off`,
      pick: () => controller.order({ type: 'goto', ...map.grid.point(find.cell) }),
    });
  }
  if (items.length === 0) return session.note('plain', 'There is nowhere to travel to.');
  const selected = firstChoice(controller, [
    ...idsOf(map.places()),
    ...(pedlar ? [PEDLAR] : []),
    ...finds.map(({ cell }) => `${cell}`),
  ]);
  app.push(new Popup(app, 'Travel to', numbered(items), '', selected));
}
