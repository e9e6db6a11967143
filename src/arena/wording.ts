// The arena's English. Answers speak to the player; events speak of them.
import { counted, listed, quoted } from '../core/words';
import type { Refusal } from '../rules/arena/actions';
import type { ArenaTable, Outcome, OutcomeOf } from '../rules/arena/schema';
import { playerIn, type Arena } from '../rules/arena/state';
import { STATUS, type Answer } from './answer';
import { roughly } from './durations';

const MOST_NAMED = 5;

export function verdictOn(winners: readonly string[]): string {
  if (winners.length === 0) return 'Time is up. Nobody scored, so nobody wins.';
  if (winners.length === 1) return `Time is up. ${winners[0]} wins!`;
  const who = winners.length > MOST_NAMED ? `${winners.length} players` : listed(winners);
  return `Time is up. ${who} share the win!`;
}

export function describeRules({ items, ...table }: ArenaTable): string {
  return [
    'King of the hill: most eliminations wins, and a tie goes to fewer deaths.',
    `Everyone starts with ${table.health} health, which is also the most.`,
    `Your first request for coins gives ${table.firstCoins}; each later one gives ${table.laterCoins},`,
    `at most every ${roughly(table.coinWaitMs)}, but with no coins you never wait.`,
    `A shell does ${items.shell.damage} damage.`,
    `A boomerang does ${items.boomerang.damage}, but ${items.boomerang.risk}% of the time to you.`,
    `A mushroom heals ${items.mushroom.heals}. A star absorbs ${items.star.absorbs}% of one hit.`,
    "An eliminator takes half the victim's coins.",
    'The dead can only one-up: full health, coins kept, items gone.',
  ].join(' ');
}

function damageOf({ damage, starred }: OutcomeOf<'threw'>): string {
  return `${damage}${starred ? ', through a star' : ''}`;
}

function tellThrow(arena: Arena, hit: OutcomeOf<'threw'>): string {
  const { name, health } = playerIn(arena, hit.victim);
  const damage = damageOf(hit);
  if (hit.victim === hit.player) {
    const after = hit.fatal ? 'You are out; one-up to come back.' : `You have ${health} health.`;
    return `Your ${hit.item} comes back and hits you for ${damage}. ${after}`;
  }
  const after = hit.fatal
    ? `You eliminate them, and take ${counted(hit.loot, 'coin')}.`
    : `They have ${health} health.`;
  return `Your ${hit.item} hits ${name} for ${damage}. ${after}`;
}

/** For whoever caused an outcome that has just been applied. */
export function tell(arena: Arena, outcome: Outcome): string {
  if (!('player' in outcome)) return narrate(arena, outcome);
  const { id, name, coins, health } = playerIn(arena, outcome.player);
  switch (outcome.type) {
    case 'registered':
    case 'joined':
      return `Welcome, ${name}. Your id is ${id}.`;
    case 'paid':
      return `You get ${counted(outcome.coins, 'coin')}, and have ${coins}.`;
    case 'bought':
      return `You buy a ${outcome.item}, and have ${counted(coins, 'coin')} left.`;
    case 'threw':
      return tellThrow(arena, outcome);
    case 'healed':
      return `You eat a mushroom, and have ${health} health.`;
    case 'revived':
      return `You are back, with ${health} health and ${counted(coins, 'coin')}.`;
  }
}

function narrateThrow(hit: OutcomeOf<'threw'>, thrower: string, victim: string): string {
  const damage = damageOf(hit);
  if (hit.victim === hit.player) {
    return `${thrower}'s ${hit.item} comes back${hit.fatal ? ', fatally' : ` for ${damage}`}.`;
  }
  if (!hit.fatal) return `${thrower} hits ${victim} with a ${hit.item} for ${damage}.`;
  const loot = hit.loot > 0 ? `, and takes ${counted(hit.loot, 'coin')}` : '';
  return `${thrower} eliminates ${victim} with a ${hit.item}${loot}!`;
}

/** A name is often why its player was kicked, so it goes from the past too. */
function publicName(arena: Arena, id: string): string {
  const { name, kicked } = playerIn(arena, id);
  return kicked ? `Player ${id}` : name;
}

/** For everyone. It reads only names from the arena, so it can be told however much later. */
export function narrate(arena: Arena, outcome: Outcome): string {
  const nameOf = (id: string): string => publicName(arena, id);
  switch (outcome.type) {
    case 'started':
      return 'The match begins.';
    case 'ended':
      return verdictOn(outcome.winners.map(nameOf));
    case 'extended':
      return `The host adds ${roughly(outcome.byMs)} to the match.`;
    case 'kicked':
      return `The host removes ${nameOf(outcome.subject)}.`;
    case 'readmitted':
      return `The host lets ${nameOf(outcome.subject)} back in.`;
    case 'reissued':
      return `The host gives ${nameOf(outcome.subject)} a new token.`;
  }
  const name = nameOf(outcome.player);
  switch (outcome.type) {
    case 'registered':
      return `${name} registers.`;
    case 'joined':
      return `${name} enters the arena.`;
    case 'paid':
      return `${name} gets ${counted(outcome.coins, 'coin')}.`;
    case 'bought':
      return `${name} buys a ${outcome.item}.`;
    case 'threw':
      return narrateThrow(outcome, name, nameOf(outcome.victim));
    case 'healed':
      return `${name} eats a mushroom, and heals ${outcome.health}.`;
    case 'revived':
      return `${name} one-ups.`;
  }
}

export function explain(refusal: Refusal): Answer {
  const forbidden = (message: string): Answer => ({ status: STATUS.forbidden, message });
  switch (refusal.refused) {
    // A client that joins each time it starts should not have to tell the two apart.
    case 'already-joined':
      return { status: STATUS.ok, message: 'You have already joined; play on.' };
    case 'not-joined':
      return { status: STATUS.notFound, message: 'You have not joined; POST /players first.' };
    case 'no-target':
      return {
        status: STATUS.notFound,
        message: `No player has the id or name ${quoted(refusal.target)}; GET /players lists them.`,
      };
    case 'not-started':
      return {
        ...forbidden(`The match has not begun; it starts in ${roughly(refusal.waitMs)}.`),
        waitMs: refusal.waitMs,
      };
    case 'coins-too-soon':
      return {
        status: STATUS.tooFast,
        message: `Your next coin comes in ${roughly(refusal.waitMs)}; wait, or spend all you have.`,
        waitMs: refusal.waitMs,
      };
    case 'throw-too-soon':
      return {
        status: STATUS.tooFast,
        message: `You have only just thrown; throw again in ${roughly(refusal.waitMs)}.`,
        waitMs: refusal.waitMs,
      };
    case 'kicked':
      return forbidden('The host has removed you from the match; ask them to let you back in.');
    case 'over':
      return forbidden('The match is over; the leaderboard has the result.');
    case 'dead':
      return forbidden('You are dead; use oneup to come back.');
    case 'alive':
      return forbidden('You are alive; a one-up is for the dead.');
    case 'unhurt':
      return forbidden('You are at full health; keep the mushroom for later.');
    case 'self':
      return forbidden('You cannot target yourself; pick another player.');
    case 'target-dead':
      return forbidden(`${refusal.name} is already dead; pick a living player.`);
    case 'none-left':
      return forbidden(`You have no ${refusal.item}; buy one first.`);
    case 'too-poor':
      return forbidden(
        `A ${refusal.item} costs ${counted(refusal.price, 'coin')} and you have ${refusal.coins}; ask for coins.`,
      );
  }
}
