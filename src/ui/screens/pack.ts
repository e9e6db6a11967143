import { actionName } from '../../game/wording/refusals';
import type { Command } from '../../rules/commands';
import type { Sitting } from '../sitting';
import { numbered, type MenuItem } from '../widgets/menu';
import { Popup } from './popup';

/** A command as a menu item: what it does, or why it cannot be done now. */
export function commandItem(
  sitting: Sitting,
  command: Command,
  detail: string,
  label: string = actionName(command.type),
): MenuItem {
  const refusal = sitting.session.whyNot(command);
  return {
    label,
    detail: refusal ?? detail,
    unavailable: refusal !== null,
    pick: () => sitting.order(command),
  };
}

export function openPack(sitting: Sitting): void {
  const { app, session } = sitting;
  const { champion, content } = session.view;
  if (!champion) return session.note('plain', 'You carry nothing.');
  const { heal } = content.duel;
  const items = [
    commandItem(sitting, { type: 'heal' }, `+${heal.hp} HP for ${heal.mp} MP`),
    commandItem(sitting, { type: 'repair' }, `armour back to full; ${champion.kits} left`),
  ];
  app.push(new Popup(app, 'Pack', numbered(items)));
}
