import { counted } from '../../core/words';
import { homeCard } from '../../game/old-saga/wording/build';
import { costOfBuilding } from '../../game/wording/costs';
import type { GameController } from '../controller/game-controller';
import { confirm, Popup, tellUser, type PopupItem } from '../screens/popup';
import { numbered } from '../widgets/menu';

/** The buildings that can go up beside the cottage. */
export function openBuildings(controller: GameController): void {
  const { app, session } = controller;
  const { content, champion } = session.view;
  const items = content.buildings!.map((building): PopupItem => {
    const command = { type: 'build', building: building.id } as const;
    const { about, exact } = homeCard(content, building);
    const refusal = session.whyNot(command);
    const built = champion!.buildings?.includes(building.id);
    const ask = (): void =>
      confirm(
        app,
        `${building.name}, for ${counted(building.cost, 'coin')}?`,
        `${about}${exact && `\n${exact}`}\n${costOfBuilding(session.view, building.cost)}`,
        'Build it',
        () => controller.order(command),
      );
    return {
      label: building.name,
      detail: built ? 'built' : counted(building.cost, 'coin').padStart(8),
      about: `${about} ${exact}`.trim(),
      unavailable: refusal !== null,
      pick: () =>
        refusal
          ? tellUser(app, building.name, `${about}${exact && `\n${exact}`}\n${refusal}`)
          : ask(),
    };
  });
  app.push(new Popup(app, `Build · you have ${counted(champion!.coins, 'coin')}`, numbered(items)));
}
