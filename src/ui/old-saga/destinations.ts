// The rows of a saga's plan.
import { counted } from '../../core/words';
import { bossOf } from '../../game/advisor/odds';
import { walkingDistances } from '../../game/advisor/paths';
import { cardOf } from '../../game/old-saga/wording/build';
import { guardsInBrief, guardTitle, prizeOf } from '../../game/old-saga/wording/sites';
import type { Opponent } from '../../game/view/duel-view';
import type { View } from '../../game/view/view';
import { describeLarder } from '../../game/wording/effects';
import { describeFind } from '../../game/wording/look';
import { idsOf, row } from '../../rules/tables/registry';
import { HOME, LAIR, PEDLAR } from '../../rules/world/place-names';
import type { GameController } from '../controller/game-controller';
import { travelTo } from '../screens/game/journeys';
import { firstChoice } from '../screens/game/travel';
import { PlanScreen, type Destination } from './plan';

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
      ...to(site.id),
      name: site.row.name,
      cell: site.centre,
      prize: prizeOf(site),
      guarded: site.guards.length > 0,
      there: site.guards.length > 0 ? guardsInBrief(content, site.guards) : `a ${site.row.kind}`,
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
      guarded: true,
      there: guardsInBrief(content, boss),
      prize: missing > 0 ? `locked: ${missing}` : 'victory',
      about: boss.map(aboutGuard),
    },
  ];
  const [home, ...far] = others;
  const rest = [...sites, ...finds, ...far.flatMap((one) => one ?? [])].sort(
    (a, b) => steps(a.cell) - steps(b.cell),
  );
  return [...(home ? [home] : []), ...rest];
}

export function openPlan(controller: GameController): void {
  const destinations = destinationsOf(controller);
  const selected = firstChoice(controller, idsOf(destinations));
  if (destinations.length === 0) controller.session.note('plain', 'There is nowhere to travel to.');
  else controller.app.push(new PlanScreen(controller, destinations, selected));
}
