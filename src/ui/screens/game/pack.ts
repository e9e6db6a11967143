import { capitalised } from '../../../core/words';
import { describeGood } from '../../../game/wording/goods';
import { GOOD_NAMES } from '../../../game/wording/names';
import { actionName } from '../../../game/wording/refusals';
import { GOODS, type Good } from '../../../rules/hero/goods';
import { isMissile, type Thrown } from '../../../rules/items/items';
import type { Command } from '../../../rules/round/commands';
import type { Sheet } from '../../../rules/world/state';
import type { GameController } from '../../controller/game-controller';
import { numbered, type MenuItem } from '../../widgets/menu';
import { CursorScreen } from '../cursor';
import { Popup } from '../popup';

/** A command as a menu item: what it does, or why it cannot be done now. */
export function commandItem(
  controller: GameController,
  command: Command,
  detail: string,
  label: string = actionName(command.type),
): MenuItem {
  const refusal = controller.session.whyNot(command);
  return {
    label,
    detail: refusal ?? detail,
    unavailable: refusal !== null,
    pick: () => controller.order(command),
  };
}

function aim(controller: GameController, item: Thrown): void {
  const { view } = controller.session;
  const hurl = (cell: number): void =>
    controller.order({ type: 'throw', item, ...view.map.grid.point(cell) });
  controller.app.push(
    new CursorScreen(
      controller.app,
      view,
      `Throw the ${item} at:`,
      hurl,
      CursorScreen.targets(view)[0],
    ),
  );
}

export function goodLabel(item: Good, pack: Sheet['pack']): string {
  return `${capitalised(GOOD_NAMES[item])} ×${pack[item]}`;
}

/** An item for each thing in the pack. */
function packItems(controller: GameController): MenuItem[] {
  const { champion, content } = controller.session.view;
  return GOODS.filter((item) => champion?.pack[item]).flatMap((item): MenuItem | MenuItem[] => {
    const label = goodLabel(item, champion!.pack);
    const detail = describeGood(content, item);
    if (item === 'meat') {
      const bait = {
        label: 'Throw meat',
        detail: content.fieldcraft!.goods.meat.about,
        pick: () => aim(controller, item),
      };
      return [commandItem(controller, { type: 'use', item }, detail, label), bait];
    }
    if (isMissile(item) || item === 'berries')
      return { label, detail, pick: () => aim(controller, item) };
    const entry = commandItem(controller, { type: 'use', item }, detail, label);
    return item === 'star' ? { ...entry, detail: `worn: ${detail}` } : entry;
  });
}

export function openPack(controller: GameController): void {
  const { app, session } = controller;
  const { champion, content, homestead } = session.view;
  if (!champion) return session.note('plain', 'You carry nothing.');
  const { heal } = content.duel;
  const items = [
    commandItem(controller, { type: 'heal' }, `+${heal.hp} HP for ${heal.mp} MP`),
    commandItem(
      controller,
      { type: 'repair' },
      describeGood(content, 'kit'),
      `Repair kit ×${champion.kits}`,
    ),
    ...packItems(controller),
    ...(homestead?.beside && homestead.hp < content.homestead.cottageHp
      ? [commandItem(controller, { type: 'mend' }, 'spends a Health crop', 'Mend the cottage')]
      : []),
  ];
  app.push(new Popup(app, 'Pack', numbered(items)));
}
