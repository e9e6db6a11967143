import { counted, listed } from '../../../core/words';
import { advisedPlace } from '../../../game/advisor/advised-place';
import { searchingSpot, walkingDistances } from '../../../game/advisor/paths';
import { bossOf } from '../../../game/advisor/plan';
import { prospectNow } from '../../../game/advisor/prospects';
import type { Opponent } from '../../../game/view/duel-view';
import type { View } from '../../../game/view/view';
import { adviceFor } from '../../../game/wording/advice';
import { cardOf } from '../../../game/wording/build';
import { describeLarder } from '../../../game/wording/effects';
import { describeFind } from '../../../game/wording/look';
import { whichWay, type Names } from '../../../game/wording/names';
import { describeLairWarning, nextBoss } from '../../../game/wording/readiness';
import { guardsInBrief, guardTitle, prizeOf } from '../../../game/wording/sites';
import { xpFor } from '../../../rules/hero/levels';
import { idsOf, monstersOf, row } from '../../../rules/registry';
import { HOME, LAIR, PEDLAR } from '../../../rules/world';
import type { GameController } from '../../game-controller';
import { numbered, type MenuItem } from '../../widgets/menu';
import { confirm, Popup } from '../popup';
import { PlanScreen, type Destination } from './plan';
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
  else controller.order({ type: 'goto', ...session.view.map.grid.point(gate) }, ask, LAIR);
}

export function travelTo(controller: GameController, place: string): void {
  const { session } = controller;
  if (place === LAIR && session.view.champion?.missingKeys.length === 0)
    return approachLair(controller);
  const lurking = searchingSpot(session.view, place);
  if (lurking !== undefined)
    return controller.order(
      { type: 'goto', ...session.view.map.grid.point(lurking) },
      undefined,
      place,
    );
  controller.order({ type: 'travel', place }, () => {
    const { pedlar, duel, status } = session.view;
    if (place === PEDLAR && pedlar?.stock && !duel && status === 'playing') openShop(controller);
  });
}

function forSale(view: View, id: string): string {
  const { name, about, exact } = cardOf(view, { kind: 'relic', id });
  return `${name}: ${about} ${exact}`;
}

function destinationsOf(controller: GameController): Destination[] {
  const { view, names } = controller.session;
  const { saga, content, map, pedlar, homestead, champion } = view;
  const to = (id: string): Pick<Destination, 'id' | 'go'> => ({
    id,
    go: () => travelTo(controller, id),
  });
  const aboutGuard = (guard: Opponent): string =>
    `${guardTitle(content, guard)}, ${guard.vitals.hp} HP: ${guard.species.about}${guard.mutation ? ` ${row(content.mutations!, guard.mutation).about}` : ''}`;
  const steps = walkingDistances(view);
  const sites = saga!
    .sites()
    .filter(({ clearedIn }) => clearedIn === null)
    .map((site): Destination => ({
      ...{ ...to(site.id), name: site.row.name, cell: site.centre, prize: prizeOf(site) },
      there: site.guards.length > 0 ? guardsInBrief(content, site.guards) : `a ${site.row.kind}`,
      prospect: site.guards.length > 0 ? () => prospectNow(view, site.guards) : undefined,
      about: [
        site.row.about,
        ...site.guards
          .slice(0, 1)
          .map(({ species }) => describeLarder(names, species, site.larder))
          .filter(Boolean),
        ...site.guards.map(aboutGuard),
      ],
    }));
  const finds = map
    .finds()
    .filter(
      (find) =>
        find.kind === 'key' || (find.kind === 'cache' && !idsOf(sites).includes(find.discovery)),
    )
    .map((find): Destination => {
      const { title, about, outcome } = describeFind(view, find);
      const go = (): void => controller.order({ type: 'goto', ...map.grid.point(find.cell) });
      return {
        id: `${find.cell}`,
        name: title,
        cell: find.cell,
        there: 'lies on the ground',
        about: [`${about} ${outcome}`],
        go,
      };
    });
  const lair = map.places().find(({ id }) => id === LAIR);
  const boss = bossOf(view);
  const missing = champion!.missingKeys.length;
  const others: (Destination | null | undefined)[] = [
    homestead && {
      ...to(HOME),
      name: 'Home',
      cell: homestead.cottage,
      there: 'rest, armour, flask, crops',
      about: [
        'Rest beside the cottage heals quickly, mends your armour and fills your flask. Crops give back MP. Walk into the cottage to build.',
      ],
    },
    pedlar && {
      ...to(PEDLAR),
      name: 'Pedlar',
      cell: pedlar.cell,
      there: `you have ${counted(champion!.coins, 'coin')}`,
      prize: pedlar.relic && `relic, ${pedlar.price('relic')}`,
      about: [
        'Repair kits, and things to throw. His stock changes with the season.',
        ...(pedlar.relic ? [forSale(view, pedlar.relic)] : []),
      ],
    },
    lair && {
      ...to(LAIR),
      name: names.place(LAIR),
      cell: lair.centre,
      there: guardsInBrief(content, boss),
      prize: missing > 0 ? `locked: ${missing}` : 'victory',
      prospect: () => prospectNow(view, boss),
      about: ['', ...boss.map(aboutGuard)],
    },
  ];
  const [home, ...far] = others;
  const rest = [...sites, ...finds, ...far.flatMap((one) => one ?? [])].sort(
    (a, b) => steps(a.cell) - steps(b.cell),
  );
  return [...(home ? [home] : []), ...rest];
}

/** A menu opens on the journey that was interrupted, unless the goal line is urgent about another. */
function firstChoice(
  { session: { view }, unfinished }: GameController,
  ids: readonly string[],
): number {
  const { urgent, act } = adviceFor(view);
  const interrupted = urgent && act === 'travel' ? undefined : unfinished?.place;
  const wanted = interrupted && ids.includes(interrupted) ? interrupted : advisedPlace(view);
  return Math.max(0, ids.indexOf(wanted ?? ''));
}

function openPlan(controller: GameController): void {
  const destinations = destinationsOf(controller);
  const selected = firstChoice(controller, idsOf(destinations));
  if (destinations.length === 0) controller.session.note('plain', 'There is nowhere to travel to.');
  else controller.app.push(new PlanScreen(controller, destinations, selected));
}

export function openTravel(controller: GameController): void {
  if (controller.session.view.mode === 'saga') return openPlan(controller);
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
