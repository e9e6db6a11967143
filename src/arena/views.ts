// What players may see of a match, in the shapes of the protocol.
import { phaseEndsAt } from '../rules/arena/clock';
import { ranking, winners } from '../rules/arena/ranking';
import type { ArenaTable, Outcome, Player } from '../rules/arena/schema';
import { isDead, type Arena } from '../rules/arena/state';
import { wholeSeconds } from './durations';
import type { EventView, Leaderboard, PlayerView, Prices, RulesView } from './protocol';
import { describeRules, narrate } from './wording';

const EVENT_TYPES = {
  registered: 'register',
  joined: 'join',
  started: 'start',
  paid: 'coins',
  bought: 'buy',
  healed: 'mushroom',
  revived: 'oneup',
  ended: 'end',
  extended: 'extend',
  kicked: 'kick',
  readmitted: 'readmit',
  reissued: 'token',
};

export function viewPlayer(player: Player): PlayerView {
  const { id, name, members, health, coins, pack, kills, deaths } = player;
  return {
    id,
    name,
    members: members.map((member) => ({ id: member })),
    health,
    coins,
    shells: pack.shell,
    boomerangs: pack.boomerang,
    mushroom: pack.mushroom,
    star: pack.star,
    kills,
    deaths,
    dead: isDead(player),
  };
}

function eventType(outcome: Outcome): string {
  if (outcome.type !== 'threw') return EVENT_TYPES[outcome.type];
  if (outcome.fatal) return 'elimination';
  return outcome.victim === outcome.player ? 'backfire' : outcome.item;
}

export function viewEvent(arena: Arena, outcome: Outcome, id: number): EventView {
  return {
    id: String(id),
    type: eventType(outcome),
    source: 'player' in outcome ? outcome.player : '',
    target: 'victim' in outcome ? outcome.victim : 'subject' in outcome ? outcome.subject : '',
    message: narrate(arena, outcome),
  };
}

export function viewLeaderboard(arena: Arena, now: number): Leaderboard {
  const endsAt = phaseEndsAt(arena);
  return {
    status: arena.phase,
    secondsLeft: endsAt === null ? null : wholeSeconds(endsAt - now),
    winners: arena.phase === 'over' ? winners(arena).map(({ id }) => id) : [],
    ranking: ranking(arena).map(({ rank, player }) => ({ rank, ...viewPlayer(player) })),
  };
}

export function winnersOf({ winners: ids, ranking: standings }: Leaderboard): string[] {
  return standings.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
}

export function viewPrices({ items }: ArenaTable): Prices {
  return {
    shell: items.shell.price,
    boomerang: items.boomerang.price,
    mushroom: items.mushroom.price,
    star: items.star.price,
  };
}

export function viewRules(table: ArenaTable): RulesView {
  const { shell, boomerang, star } = table.items;
  return {
    description: describeRules(table),
    initialHealth: table.health,
    initialCoins: table.firstCoins,
    starProtection: star.absorbs / 100,
    shellDamage: shell.damage,
    boomerangDamage: boomerang.damage,
    boomerangRisk: boomerang.risk,
  };
}
