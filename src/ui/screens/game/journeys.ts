// Setting out for a place, and what happens on arrival.
import { searchingSpot } from '../../../game/advisor/paths';
import { describeLairWarning, nextBoss } from '../../../game/wording/readiness';
import { LAIR, PEDLAR } from '../../../rules/world/place-names';
import type { GameController } from '../../controller/game-controller';
import { confirm } from '../popup';
import { openShop } from './shop';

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
