import type { Deed, Outcome, OutcomeOf } from './schema';
import { emptyPack, playerIn, type Arena } from './state';

function register(arena: Arena, outcome: OutcomeOf<'registered'>): void {
  const { player: id, name, members, controller } = outcome;
  arena.players.set(id, {
    id,
    name,
    members,
    controller,
    joined: false,
    health: arena.table.health,
    coins: 0,
    pack: emptyPack(),
    kills: 0,
    deaths: 0,
    paidAt: null,
    threwAt: null,
  });
}

function land(arena: Arena, hit: OutcomeOf<'threw'>): void {
  const [thrower, victim] = [playerIn(arena, hit.player), playerIn(arena, hit.victim)];
  thrower.pack[hit.item]--;
  thrower.threwAt = hit.at;
  if (hit.starred) victim.pack.star--;
  victim.health = Math.max(0, victim.health - hit.damage);
  if (!hit.fatal) return;
  victim.deaths++;
  victim.coins -= hit.loot;
  thrower.coins += hit.loot;
  if (victim !== thrower) thrower.kills++;
}

function play(arena: Arena, outcome: Exclude<Deed, { type: 'registered' }>): void {
  const player = playerIn(arena, outcome.player);
  switch (outcome.type) {
    case 'joined':
      player.joined = true;
      break;
    case 'paid':
      player.coins += outcome.coins;
      player.paidAt = outcome.at;
      break;
    case 'bought':
      player.coins -= outcome.price;
      player.pack[outcome.item]++;
      break;
    case 'threw':
      land(arena, outcome);
      break;
    case 'healed':
      player.pack.mushroom--;
      player.health += outcome.health;
      break;
    case 'revived':
      player.health = arena.table.health;
      player.pack = emptyPack();
      break;
  }
}

/** The only thing that changes an arena, both in play and when a journal is read back. */
export function apply(arena: Arena, outcome: Outcome): void {
  switch (outcome.type) {
    case 'started':
      arena.phase = 'playing';
      arena.schedule = { ...(outcome.schedule ?? arena.schedule) };
      break;
    case 'ended':
      arena.phase = 'over';
      break;
    case 'extended':
      arena.schedule = { ...arena.schedule, endsAt: outcome.endsAt };
      break;
    case 'kicked':
      playerIn(arena, outcome.subject).kicked = true;
      break;
    case 'readmitted':
      delete playerIn(arena, outcome.subject).kicked;
      break;
    case 'reissued':
      playerIn(arena, outcome.subject).controller = outcome.controller;
      break;
    case 'registered':
      register(arena, outcome);
      break;
    default:
      play(arena, outcome);
  }
}
