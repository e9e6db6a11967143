import { capitalised, counted } from '../../../core/words';
import { cardOf } from '../../../game/old-saga/wording/build';
import { costOfRelic } from '../../../game/wording/costs';
import { describeGood } from '../../../game/wording/goods';
import { GOOD_NAMES } from '../../../game/wording/names';
import type { Session } from '../../../play/sessions/session';
import { WARES } from '../../../rules/items/items';
import { immune } from '../../../rules/monsters/nature';
import type { GameController } from '../../controller/game-controller';
import { numbered } from '../../widgets/menu';
import { confirm, Popup, tellUser, type PopupItem } from '../popup';

function sales({ view, names }: Session): string {
  const [boss] = view.bosses;
  const missiles =
    boss && immune(boss) ? `Nothing thrown reaches ${names.the(boss.id)}, mind. And a` : 'A';
  return `"${missiles} star goes on the very next hit, so buy it last."`;
}

/** Stays open until the player leaves. */
export function openShop(
  controller: GameController,
  selected: number = 0,
  remark: string = sales(controller.session),
): void {
  const { app, session } = controller;
  const { champion, content, pedlar } = session.view;
  if (!champion || !pedlar?.stock) return;
  const { stock } = pedlar;
  const wares = WARES.map((item, index): PopupItem => {
    const command = { type: 'buy', item } as const;
    const refusal = session.whyNot(command);
    const owned = item === 'kit' ? champion.kits : (champion.pack[item] ?? 0);
    return {
      label: capitalised(GOOD_NAMES[item]),
      detail: `${counted(pedlar.price(item), 'coin').padEnd(8)} ${stock[item]} left  ${describeGood(content, item)}`,
      unavailable: refusal !== null,
      pick() {
        if (!refusal) controller.order(command);
        openShop(
          controller,
          index,
          refusal ?? `You now carry ${counted(owned + 1, GOOD_NAMES[item])}.`,
        );
      },
    };
  });
  if (pedlar.relic) {
    const { name, about, exact } = cardOf(session.view, { kind: 'relic', id: pedlar.relic });
    const command = { type: 'buy', item: 'relic' } as const;
    const [price, refusal] = [counted(pedlar.price('relic'), 'coin'), session.whyNot(command)];
    wares.push({
      label: name,
      detail: `${price.padEnd(8)} a relic, on sale this season`,
      about: `${about} ${exact}`,
      unavailable: refusal !== null,
      pick: () =>
        refusal
          ? tellUser(app, name, `${about}\n${exact}\n${refusal}`)
          : confirm(
              app,
              `${name}, for ${price}?`,
              `${about}\n${exact}\n${costOfRelic(session.view, pedlar.price('relic'))}`,
              'Buy it',
              () => {
                controller.order(command);
                openShop(controller, 0, `You now carry the ${name}.`);
              },
            ),
    });
  }
  const items = [...numbered(wares), { key: 'q', label: 'Leave', pick() {} }];
  app.push(
    new Popup(
      app,
      `The pedlar · you have ${counted(champion.coins, 'coin')}`,
      items,
      remark,
      selected,
    ),
  );
}
