import { listed } from '../../core/words';
import { turnOf, type Bout } from '../combat/bout';
import { behind, standsNear } from '../combat/ground';
import { comingMove, lostSinceAnnouncing } from '../combat/monster-moves';
import type { Bearer } from './bearer';
import type { ConditionValues, ValueKind, Voice } from './effect';
import type { Facts } from './facts';
import { stacksOf } from './statuses';

interface Condition<T> {
  /** It says what the trigger is about, so its words are a noun. */
  subject?: true;
  holds(facts: Facts, value: T): boolean;
  words(value: T, voice: Voice): string;
}

/** How close to the enemy something must stand to count as near. */
const NEAR = 3;

const anyOf = (kind: ValueKind, ids: readonly string[], voice: Voice): string =>
  listed(
    ids.map((id) => voice.name(kind, id)),
    'or',
  );

function subject(takes: ValueKind, fact: 'action' | 'how' | 'by'): Condition<string[]> {
  return {
    subject: true,
    holds: (facts, ids) => ids.includes(facts[fact] ?? ''),
    words: (ids, voice) => anyOf(takes, ids, voice),
  };
}

function flag(test: (bout: Bout) => boolean, yes: string, no: string): Condition<boolean> {
  return {
    holds: ({ bout }, wanted) => bout !== null && test(bout) === wanted,
    words: (wanted) => (wanted ? yes : no),
  };
}

const below = ({ vitals }: Bearer, percent: number): boolean =>
  vitals.hp * 100 < vitals.maxHp * percent;

export const CONDITIONS: { [C in keyof ConditionValues]: Condition<ConditionValues[C]> } = {
  action: subject('actions', 'action'),
  how: subject('manners', 'how'),
  by: subject('species', 'by'),
  status: {
    subject: true,
    holds: (facts, id) => facts.status === id,
    words: (id, voice) => voice.name('status', id),
  },
  except: {
    holds: ({ action = '' }, actions) => !actions.includes(action),
    words: (actions, voice) => `unless met with ${anyOf('actions', actions, voice)}`,
  },
  after: {
    holds: ({ bout }, actions) => actions.includes(bout?.counters.tactics?.last ?? ''),
    words: (actions, voice) => `in the turn after ${anyOf('actions', actions, voice)}`,
  },
  against: {
    holds: ({ bout }, kinds) => bout !== null && kinds.includes(comingMove(bout)?.kind ?? ''),
    words: (kinds, voice) => `against ${anyOf('moveKinds', kinds, voice)}`,
  },
  has: {
    holds: ({ self }, id) => stacksOf(self, id) > 0,
    words: (id, voice) => `while under ${voice.name('status', id)}`,
  },
  foeHas: {
    holds: ({ foe }, id) => foe !== null && stacksOf(foe, id) > 0,
    words: (id, voice) => `with ${voice.name('status', id)} on ${voice.foe}`,
  },
  hpBelow: {
    holds: ({ self }, percent) => below(self, percent),
    words: (percent) => `under ${percent}% HP`,
  },
  foeHpBelow: {
    holds: ({ foe }, percent) => foe !== null && below(foe, percent),
    words: (percent, { foe }) => `with ${foe} under ${percent}% HP`,
  },
  tookUnder: {
    holds: ({ bout }, damage) => bout !== null && lostSinceAnnouncing(bout) < damage,
    words: (damage) => `unless it first takes ${damage}`,
  },
  fromTurn: {
    holds: ({ bout }, turn) => bout !== null && turnOf(bout) >= turn,
    words: (turn) => `from turn ${turn}`,
  },
  untilTurn: {
    holds: ({ bout }, turn) => bout !== null && turnOf(bout) <= turn,
    words: (turn) => (turn === 1 ? 'in the first turn' : `in the first ${turn} turns`),
  },
  open: flag(({ counters }) => counters.enemyOpen, 'into an opening', 'without an opening'),
  armoured: flag(
    ({ hero }) => hero.sheet.armour > 0,
    'while you have armour',
    'while you have no armour',
  ),
  nerve: flag(({ enemy }) => enemy.vitals.mp > 0, 'while it has nerve', 'once its nerve is gone'),
  cornered: flag(
    ({ ground }) => behind(ground, 'enemy') !== null,
    'with something at its back',
    'with open ground at its back',
  ),
  outnumbered: flag(
    ({ friends }) => friends.length > 0,
    'while it has friends at hand',
    'while it fights alone',
  ),
  near: {
    holds: ({ bout }, ids) => bout !== null && standsNear(bout.ground, ids, NEAR),
    words: (ids, voice) => `with ${anyOf('species', ids, voice)} within ${NEAR} cells`,
  },
};
