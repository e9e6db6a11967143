// Ways to play, from what the protocol shows any client.
import { least } from '../core/arithmetic';
import type { Dice } from '../core/dice';
import type { ArenaAction } from '../rules/arena/actions';
import type { Item, Missile } from '../rules/items/items';
import type { Leaderboard, PlayerView, Prices } from './protocol';

interface Situation {
  me: PlayerView;
  /** The living, best first. There is at least one. */
  rivals: readonly PlayerView[];
  prices: Prices;
  dice: Dice;
}

const HURT = 60;

function obtain({ me, prices }: Situation, item: Item): ArenaAction {
  return me.coins >= prices[item] ? { type: 'buy', item } : { type: 'coins' };
}

function attack(situation: Situation, item: Missile, { id }: PlayerView): ArenaAction {
  const held = situation.me[`${item}s`];
  return held > 0 ? { type: 'throw', item, target: id } : obtain(situation, item);
}

export const STRATEGIES = {
  hunter: {
    about: 'shells whoever is weakest',
    choose: (now) =>
      attack(
        now,
        'shell',
        least(now.rivals, ({ health }) => health)!,
      ),
  },
  brawler: {
    about: 'shells anyone',
    choose: (now) => attack(now, 'shell', now.dice.pick(now.rivals)!),
  },
  gambler: {
    about: 'goes for the leader, with boomerangs when it can pay',
    choose(now) {
      const flush = now.me.boomerangs > 0 || now.me.coins >= now.prices.boomerang;
      return attack(now, flush ? 'boomerang' : 'shell', now.rivals[0]!);
    },
  },
  survivor: {
    about: 'heals and wears a star first, then shells the richest',
    choose(now) {
      const { me, rivals } = now;
      if (me.health <= HURT) {
        return me.mushroom > 0 ? { type: 'mushroom' } : obtain(now, 'mushroom');
      }
      if (me.star === 0 && me.shells === 0) return obtain(now, 'star');
      return attack(
        now,
        'shell',
        least(rivals, ({ coins }) => -coins)!,
      );
    },
  },
} satisfies Record<string, { about: string; choose(situation: Situation): ArenaAction }>;

export type Strategy = keyof typeof STRATEGIES;
export const STRATEGY_NAMES = Object.keys(STRATEGIES) as Strategy[];

/** Null when there is nothing to do but wait. */
export function nextAction(
  strategy: Strategy,
  me: PlayerView,
  board: Leaderboard,
  prices: Prices,
  dice: Dice,
): ArenaAction | null {
  if (board.status !== 'playing') return null;
  if (me.dead) return { type: 'oneup' };
  const rivals = board.ranking.filter(({ id, dead }) => id !== me.id && !dead);
  return rivals.length > 0 ? STRATEGIES[strategy].choose({ me, rivals, prices, dice }) : null;
}
