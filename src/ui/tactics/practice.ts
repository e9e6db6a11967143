import { TACTICS_CONTENT } from '../../content/tactics/tactics';
import { capitalised } from '../../core/words';
import { campName } from '../../game/tactics/wording/names';
import { practiceEnemies } from '../../game/tactics/worlds/practice';
import type { TacticsOptions } from '../../play/tactics/session';
import type { App } from '../app';
import { Popup } from '../screens/popup';
import { numbered } from '../widgets/menu';
import { openNewGame } from './new-game-screen';

export function chooseFight(app: App, options: TacticsOptions): void {
  const items = practiceEnemies(TACTICS_CONTENT).map((enemy) => ({
    label: capitalised(
      TACTICS_CONTENT.species.find(({ id }) => id === enemy)?.name ??
        campName(TACTICS_CONTENT, enemy),
    ),
    pick: () => openNewGame(app, { ...options, mode: 'duel', enemy }),
  }));
  app.push(new Popup(app, 'Practise against', numbered(items)));
}
