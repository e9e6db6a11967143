// Going somewhere: across a location, over a pass, home, or to the Dragon.
import type { Cell } from '../../core/grid';
import { capitalised, counted } from '../../core/words';
import {
  hallsOf,
  isDoneHere,
  isHall,
  landmarksOf,
  looseFinds,
  routeTo,
} from '../../game/tactics/routes';
import { describeOffset } from '../../game/tactics/wording/actors';
import { findName, landmarkName, placeName } from '../../game/tactics/wording/names';
import { heroOf } from '../../rules/tactics/model/actors';
import { LAIR } from '../../rules/tactics/model/state';
import { hasAllKeys, regionAt } from '../../rules/tactics/model/year';

import { confirm, Popup } from '../screens/popup';
import { numbered, type MenuItem } from '../widgets/menu';
import type { Controller } from './controller';
import { SetOutScreen } from './set-out-screen';

/** The longest walk to a find that is offered. */
const NEARBY = 60;

/** With this season's key it is one press. Without, or with the Dragon to choose, it asks. */
export function offerHome(controller: Controller): void {
  const { app, session } = controller;
  const { known } = session.view;
  const go = (): void => controller.order({ type: 'home' });
  const why = session.whyNot({ type: 'home' });
  if (why) return controller.say(why);
  const relics = looseFinds(known).filter(
    ({ kind, cell }) =>
      kind === 'relic' && regionAt(known, cell) === regionAt(known, heroOf(known).cell),
  );
  if (hasAllKeys(known) && known.year!.season === 'autumn') {
    const items = [
      { label: 'Home', detail: 'healed, to meet it in your garden; it is stronger', pick: go },
      {
        label: 'The lair',
        detail: 'now, as you are, for a higher score',
        pick: () => controller.order({ type: 'go', place: LAIR }),
      },
    ];
    return app.push(new Popup(app, 'The Dragon', numbered(items)));
  }
  if (isDoneHere(known) && relics.length === 0) return go();
  const left = isDoneHere(known)
    ? `You leave ${counted(relics.length, 'unguarded relic')} behind.`
    : 'The lord here keeps his key.';
  confirm(app, 'Go home', `It ends the ${known.year!.season}. ${left}`, 'Go home', go);
}

export function openTravel(controller: Controller): void {
  const { app, session } = controller;
  const { known } = session.view;
  const { grid, content, year } = known;
  if (year?.stage === 'home') return app.push(new SetOutScreen(controller));
  const here = heroOf(known).cell;
  const walkTo = (cell: Cell): string => {
    const route = routeTo(known, (near) => grid.steps(near, cell) <= 1);
    return route ? ` (${route.length + 1} steps or more)` : '';
  };
  const walk = (cell: Cell, place: string): MenuItem => ({
    label: describeOffset(grid, here, cell),
    detail: place + walkTo(cell),
    pick: () => controller.walk({ type: 'goto', ...grid.point(cell) }),
  });
  // Camps keep their order, so that a number means the same from one look to the next.
  const camps = landmarksOf(known).toSorted(
    (a, b) => Number(isHall(known, a)) - Number(isHall(known, b)),
  );
  const finds = looseFinds(known).filter((find) =>
    routeTo(known, (cell) => cell === find.cell, NEARBY),
  );
  const near = [
    ...camps.map((camp) => walk(camp.sign, landmarkName(known, camp))),
    ...finds.map((find) => walk(find.cell, capitalised(findName(known, find)))),
  ];
  const passes = (year?.stage === 'away' ? hallsOf(known) : [])
    .map(({ sign }) => regionAt(known, sign)!)
    .filter((region) => region !== regionAt(known, here))
    .map(({ id, gate }) => walk(gate, `On to ${placeName(content, id, 'the ')}, this season`));
  const lair = {
    label: 'At once',
    detail: "The Dragon's lair",
    pick: () => controller.order({ type: 'go', place: LAIR }),
  };
  const items = [
    ...near,
    ...passes,
    ...(session.whyNot({ type: 'go', place: LAIR }) ? [] : [lair]),
  ];
  if (items.length === 0) return controller.say('You know of nowhere to go.');
  app.push(new Popup(app, 'Travel', numbered(items)));
}
