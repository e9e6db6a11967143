import { capitalised, counted } from '../../../core/words';
import { describeGood } from '../../../game/wording/goods';
import { GOOD_NAMES } from '../../../game/wording/names';
import { WARES } from '../../../rules/items/items';
import { priceOf } from '../../../rules/items/pedlar';
import type { Sitting } from '../../sitting';
import { numbered, type MenuItem } from '../../widgets/menu';
import { Popup } from '../popup';

/** Stays open until the player leaves. */
export function openShop(
  sitting: Sitting,
  selected: number = 0,
  remark: string = '"Nothing thrown reaches the Dragon, mind. And a star goes on the very next hit, so buy it last."',
): void {
  const { app, session } = sitting;
  const { champion, content, pedlar } = session.view;
  if (!champion || !pedlar?.stock) return;
  const { stock } = pedlar;
  const wares = WARES.map((item, index): MenuItem => {
    const command = { type: 'buy', item } as const;
    const refusal = session.whyNot(command);
    const owned = item === 'kit' ? champion.kits : (champion.pack[item] ?? 0);
    return {
      label: capitalised(GOOD_NAMES[item]),
      detail: `${counted(priceOf(content, item), 'coin').padEnd(8)} ${stock[item]} left  ${describeGood(content, item)}`,
      unavailable: refusal !== null,
      pick() {
        if (!refusal) sitting.order(command);
        openShop(
          sitting,
          index,
          refusal ?? `You now carry ${counted(owned + 1, GOOD_NAMES[item])}.`,
        );
      },
    };
  });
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
