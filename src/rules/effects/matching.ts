// Which effects apply, and what they make of a number. Nothing here changes anything.
import { clamp, scaled } from '../../core/arithmetic';
import { memoize } from '../../core/memoize';
import { comingMove, phaseOf } from '../combat/monster-moves';
import type { Monster } from '../combat/tables';
import { strengthAt } from '../old-saga/year/calendar';
import { row } from '../tables/registry';
import { CONDITIONS } from './conditions';
import type { ConditionValues, Effect, Source, Stacks, VerbValues } from './effect';
import type { Facts } from './facts';
import { stacksOf } from './statuses';
import type { StatusRow } from './tables';
import type { Trigger } from './triggers';
import { VERBS, type Figure, type Verb } from './verbs';

/** No number grows past this, however a mod piles its effects up. */
const LARGEST = 10_000;

/** An effect whose trigger has come and whose conditions hold, and how many times it counts. */
export interface Match {
  source: Source;
  effect: Effect;
  times: number;
}

const NONE: readonly Match[] = [];

/** A file may give its keys in any order, so the table's order is the one that counts. */
export const verbsOf = memoize((verbs: Partial<VerbValues>): [Verb<unknown>, unknown][] =>
  (Object.keys(VERBS) as (keyof VerbValues)[])
    .filter((name) => verbs[name] !== undefined)
    .map((name) => [VERBS[name], verbs[name]]),
);

export function multiplied(value: unknown, times: number): unknown {
  if (times === 1 || typeof value === 'boolean' || Array.isArray(value)) return value;
  if (typeof value === 'number') return clamp(value * times, -LARGEST, LARGEST);
  return Object.fromEntries(
    Object.entries(value as Stacks).map(([id, count]) => [id, multiplied(count, times)]),
  );
}

/** An effect made ready to be asked about, which a look ahead does millions of times. */
interface Listener {
  source: Source;
  effect: Effect;
  tests: ((facts: Facts) => boolean)[];
  per: string | undefined;
  perFoe: string | undefined;
}

type Listeners = ReadonlyMap<Trigger, readonly Listener[]>;

function listenersAmong(sources: readonly (Source | undefined)[]): Listeners {
  const listeners = new Map<Trigger, Listener[]>();
  for (const source of sources) {
    for (const effect of source?.effects ?? []) {
      const tests = Object.entries(effect.if ?? {}).map(([name, value]) => {
        const { holds } = CONDITIONS[name as keyof ConditionValues];
        return (facts: Facts) => holds(facts, value as never);
      });
      const listener = { source: source!, effect, tests, per: effect.per, perFoe: effect.perFoe };
      listeners.set(effect.on, [...(listeners.get(effect.on) ?? []), listener]);
    }
  }
  return listeners;
}

const listenersIn = memoize(listenersAmong);
const listenersOf = memoize((source: Source) => listenersAmong([source]));

/** Of a monster's own row, and of all that comes and goes in its duel. */
const listenersOfMonster = memoize((species: Monster) => {
  const { larder, phases = [], moves = [] } = species;
  const passing = [larder, ...phases, ...moves, ...phases.flatMap((phase) => phase.moves)];
  return { own: listenersAmong([species]), passing: listenersAmong(passing) };
});

function withMatch(found: readonly Match[], listener: Listener, facts: Facts): readonly Match[] {
  const { source, effect, tests, per, perFoe } = listener;
  for (const holds of tests) if (!holds(facts)) return found;
  const own = per ? stacksOf(facts.self, per) : 1;
  const times = perFoe ? own * (facts.foe ? stacksOf(facts.foe, perFoe) : 0) : own;
  if (times <= 0) return found;
  return found === NONE ? [{ source, effect, times }] : [...found, { source, effect, times }];
}

function withMatches(
  found: readonly Match[],
  listeners: readonly Listener[] | undefined,
  facts: Facts,
): readonly Match[] {
  if (listeners) for (const listener of listeners) found = withMatch(found, listener, facts);
  return found;
}

function monsterMatches(
  found: readonly Match[],
  on: Trigger,
  species: Monster,
  facts: Facts,
): readonly Match[] {
  const { content, bout, self } = facts;
  const { mind } = self;
  const { own, passing } = listenersOfMonster(species);
  found = withMatches(found, own.get(on), facts);
  if (mind?.mutation)
    found = withMatches(found, listenersOf(row(content.mutations!, mind.mutation)).get(on), facts);
  if (mind?.grown)
    found = withMatches(found, listenersOf(strengthAt(content, mind.grown)).get(on), facts);
  if (bout?.enemy !== self || !passing.has(on)) return found;
  for (const source of [
    bout.fed && species.larder,
    species.moves && phaseOf(bout),
    species.moves && comingMove(bout),
  ])
    if (source) found = withMatches(found, listenersOf(source).get(on), facts);
  return found;
}

/** In a fixed order: what it carries, its own row, its mutation, season, larder, phase and move, and its statuses. */
export function matches(on: Trigger, facts: Facts): readonly Match[] {
  const { species, vitals, carries } = facts.self;
  let found = carries ? withMatches(NONE, listenersIn(carries).get(on), facts) : NONE;
  if (species.kind === 'monster') found = monsterMatches(found, on, species, facts);
  const { statuses } = vitals;
  const listeners = statuses && listenersIn(facts.content.statuses!).get(on);
  if (!listeners) return found;
  for (const listener of listeners)
    if (statuses[(listener.source as StatusRow).id]) found = withMatch(found, listener, facts);
  return found;
}

/** A number, as the effects of its bearer change it. */
export function adjusted(on: Trigger, amount: number, facts: Facts): number {
  const found = matches(on, facts);
  if (found.length === 0) return amount;
  const figure: Figure = { amount, increase: 0, percent: 100, fixed: null };
  for (const { effect, times } of found) {
    for (const [verb, value] of verbsOf(effect.do)) {
      if ('change' in verb) verb.change(figure, multiplied(value, times));
    }
  }
  const percent = scaled(Math.min(100 + figure.increase, LARGEST), figure.percent);
  return figure.fixed ?? clamp(scaled(figure.amount, percent), 0, LARGEST);
}
