import { DIRECTIONS } from '../../core/grid';
import { describeGood } from '../../game/wording/goods';
import type { GameController } from '../controller/game-controller';
import { Popup } from '../screens/popup';
import { numbered, type MenuItem } from '../widgets/menu';

export function openGathering(controller: GameController): void {
  const { app, session } = controller;
  const { map, hero, content } = session.view;
  if (!content.fieldcraft) return session.note('plain', 'There is no gathering in this game.');
  const items = DIRECTIONS.flatMap((direction): MenuItem[] => {
    const plant = map.sighting(map.grid.toward(hero!.cell, direction))?.species;
    if (plant?.kind !== 'plant') return [];
    const detail = plant.yields ? describeGood(content, plant.yields) : 'only pulls it up';
    return [
      {
        label: `${plant.name} (${direction})`,
        detail,
        pick: () => controller.orderWarily({ type: 'gather', direction }),
      },
    ];
  });
  if (items.length === 0) session.note('plain', 'No plant grows beside you.');
  else if (items.length === 1) items[0]!.pick();
  else app.push(new Popup(app, 'Gather', numbered(items)));
}
