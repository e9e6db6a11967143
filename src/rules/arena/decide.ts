import { scaled } from '../../core/arithmetic';
import type { Dice } from '../../core/dice';
import type { Item } from '../items/items';
import type { ArenaAction, Refusal } from './actions';
import type { Outcome, Player } from './schema';
import { isContestant, isDead, type Arena } from './state';

type Verdict = Outcome | Refusal;
type Odds = Pick<Dice, 'chance'>;

/** A clock that was set back must not lock anyone out, so a moment in the future is no bar. */
function waitSince(moment: number | null, gapMs: number, now: number): number {
  return moment === null || moment > now ? 0 : moment + gapMs - now;
}

function askForCoins({ table }: Arena, player: Player, now: number): Verdict {
  const waitMs = player.coins === 0 ? 0 : waitSince(player.paidAt, table.coinWaitMs, now);
  if (waitMs > 0) return { refused: 'coins-too-soon', waitMs };
  const coins = player.paidAt === null ? table.firstCoins : table.laterCoins;
  return { type: 'paid', player: player.id, coins, at: now };
}

function buy({ table }: Arena, { id, coins }: Player, item: Item): Verdict {
  const { price } = table.items[item];
  if (coins < price) return { refused: 'too-poor', item, price, coins };
  return { type: 'bought', player: id, item, price };
}

function throwAt(
  arena: Arena,
  player: Player,
  { item, target: id }: Extract<ArenaAction, { type: 'throw' }>,
  now: number,
  dice: Odds,
): Verdict {
  const target = arena.players.get(id);
  if (!target || !isContestant(target)) return { refused: 'no-target', target: id };
  if (target === player) return { refused: 'self' };
  if (isDead(target)) return { refused: 'target-dead', name: target.name };
  if (player.pack[item] === 0) return { refused: 'none-left', item };
  const waitMs = waitSince(player.threwAt, arena.throwGapMs, now);
  if (waitMs > 0) return { refused: 'throw-too-soon', waitMs };

  const { items } = arena.table;
  const missile = items[item];
  const victim = 'risk' in missile && dice.chance(missile.risk) ? player : target;
  const starred = victim.pack.star > 0;
  const damage = scaled(missile.damage, starred ? 100 - items.star.absorbs : 100);
  const fatal = damage >= victim.health;
  const loot = fatal && victim !== player ? Math.floor(victim.coins / 2) : 0;
  return {
    type: 'threw',
    player: player.id,
    item,
    target: id,
    victim: victim.id,
    damage,
    starred,
    fatal,
    loot,
    at: now,
  };
}

function eatMushroom({ table }: Arena, player: Player): Verdict {
  if (player.pack.mushroom === 0) return { refused: 'none-left', item: 'mushroom' };
  if (player.health === table.health) return { refused: 'unhurt' };
  const health = Math.min(table.items.mushroom.heals, table.health - player.health);
  return { type: 'healed', player: player.id, health };
}

/** What an action would lead to. It changes nothing: `apply` does that. */
export function decide(
  arena: Arena,
  player: Player,
  action: ArenaAction,
  now: number,
  dice: Odds,
): Verdict {
  if (player.kicked) return { refused: 'kicked' };
  if (action.type === 'join' && player.joined) return { refused: 'already-joined' };
  if (arena.phase === 'over') return { refused: 'over' };
  if (action.type === 'join') return { type: 'joined', player: player.id };
  if (!player.joined) return { refused: 'not-joined' };
  if (arena.phase === 'waiting') {
    return { refused: 'not-started', waitMs: arena.schedule.startsAt - now };
  }
  if (action.type === 'oneup') {
    return isDead(player) ? { type: 'revived', player: player.id } : { refused: 'alive' };
  }
  if (isDead(player)) return { refused: 'dead' };
  switch (action.type) {
    case 'coins':
      return askForCoins(arena, player, now);
    case 'buy':
      return buy(arena, player, action.item);
    case 'throw':
      return throwAt(arena, player, action, now, dice);
    case 'mushroom':
      return eatMushroom(arena, player);
  }
}
