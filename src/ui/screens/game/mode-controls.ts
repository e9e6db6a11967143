// What differs from mode to mode on the map.
import type { ModeName } from '../../../game/modes/mode';
import type { GameController } from '../../controller/game-controller';
import type { Intent } from '../../keys/keymap';
import { openPlan } from '../../old-saga/destinations';
import { openPlaces } from './travel';

interface Controls {
  /** The hints before those for help and quitting, and after. The last of each give way first. */
  hints: [Intent[], Intent[]];
  travel(controller: GameController): void;
}

const VALLEY: Controls = {
  hints: [
    ['travel', 'look', 'tend', 'plant', 'shout', 'burn', 'pack'],
    ['rest', 'explore', 'map', 'bestiary'],
  ],
  travel: openPlaces,
};

export const CONTROLS: Record<ModeName, Controls> = {
  campaign: VALLEY,
  homestead: VALLEY,
  duel: VALLEY,
  classic: { hints: [['wait', 'burn', 'add', 'look', 'bestiary'], []], travel: openPlaces },
  saga: {
    hints: [
      ['travel', 'look', 'rest', 'build', 'pack', 'tend', 'plant'],
      ['shout', 'burn', 'explore', 'map', 'bestiary'],
    ],
    travel: openPlan,
  },
};

export function openTravel(controller: GameController): void {
  CONTROLS[controller.session.view.mode].travel(controller);
}
