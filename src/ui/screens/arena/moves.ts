import type { PlayerView, Prices } from '../../../arena/protocol';
import { ARENA } from '../../../content/arena';
import { counted } from '../../../core/words';
import type { ArenaAction } from '../../../rules/arena/actions';
import type { Item, Missile } from '../../../rules/items/items';
import type { Key } from '../../terminal/keys';

/** What a key does: one action, or a purchase and then its use. */
export interface Move {
  key: Key;
  label: string;
  detail: string;
  unavailable: boolean;
  /** Empty for a throw with nobody to aim at. */
  actions: ArenaAction[];
}

export function movesOf(me: PlayerView, prices: Prices, target: string | undefined): Move[] {
  const { shell, boomerang, mushroom, star } = ARENA.items;
  const cost = (item: Item): string => counted(prices[item], 'coin');
  const using = (
    item: Item,
    held: number,
    effect: string,
    use: ArenaAction | null,
  ): Omit<Move, 'key' | 'label'> => ({
    detail: `${effect}, ${held > 0 ? `have ${held}` : cost(item)}`,
    unavailable: me.dead || !use || (held === 0 && me.coins < prices[item]),
    actions: !use ? [] : held > 0 ? [use] : [{ type: 'buy', item }, use],
  });
  const hurl = (item: Missile): ArenaAction | null =>
    target === undefined ? null : { type: 'throw', item, target };
  return [
    {
      key: 's',
      label: 'Shell',
      ...using('shell', me.shells, `${shell.damage} damage`, hurl('shell')),
    },
    {
      key: 'b',
      label: 'Boomerang',
      ...using(
        'boomerang',
        me.boomerangs,
        `${boomerang.damage}, ${boomerang.risk}% on you`,
        hurl('boomerang'),
      ),
    },
    {
      key: 'm',
      label: 'Mushroom',
      ...using('mushroom', me.mushroom, `+${mushroom.heals} health`, { type: 'mushroom' }),
    },
    {
      key: 'c',
      label: 'Coins',
      detail:
        me.coins === 0
          ? 'ready now'
          : `${ARENA.laterCoins} every ${ARENA.coinWaitMs / 1000}s, or at 0`,
      unavailable: me.dead,
      actions: [{ type: 'coins' }],
    },
    {
      key: 't',
      label: 'Star',
      detail: `-${star.absorbs}% of a hit, ${cost('star')}`,
      unavailable: me.dead || me.coins < prices.star,
      actions: [{ type: 'buy', item: 'star' }],
    },
    {
      key: 'o',
      label: 'One-up',
      detail: 'back from the dead',
      unavailable: !me.dead,
      actions: [{ type: 'oneup' }],
    },
  ];
}
