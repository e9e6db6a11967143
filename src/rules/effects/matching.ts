// Which effects apply, and what they make of a number. Nothing here changes anything.
import { clamp, scaled } from '../../core/arithmetic';
import { memoize } from '../../core/memoize';
import { comingMove, phaseOf } from '../combat/monster-moves';
import { row } from '../registry';
import { strengthAt } from '../year/calendar';
import { CONDITIONS, type ConditionValues } from './conditions';
import type { Effect, Facts, Source, Stacks } from './effect';
import { stacksOf } from './statuses';
import type { Trigger } from './triggers';
import { VERBS, type Figure, type Verb, type VerbValues } from './verbs';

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

function timesOf(effect: Effect, facts: Facts): number {
  for (const key in effect.if) {
    const name = key as keyof ConditionValues;
    if (!CONDITIONS[name].holds(facts, effect.if[name] as never)) return 0;
  }
  const own = effect.per ? stacksOf(facts.self, effect.per) : 1;
  return effect.perFoe ? own * (facts.foe ? stacksOf(facts.foe, effect.perFoe) : 0) : own;
}

function withMatches(
  found: readonly Match[],
  source: Source | null | undefined,
  on: Trigger,
  facts: Facts,
): readonly Match[] {
  if (!source?.effects) return found;
  for (const effect of source.effects) {
    const times = effect.on === on ? timesOf(effect, facts) : 0;
    if (times > 0) found = [...found, { source, effect, times }];
  }
  return found;
}

/** In a fixed order: what it carries, its own row, its mutation, phase and move, and its statuses. */
export function matches(on: Trigger, facts: Facts): readonly Match[] {
  const { content, bout, self } = facts;
  const { species, vitals, mind, carries } = self;
  let found = NONE;
  if (carries) for (const source of carries) found = withMatches(found, source, on, facts);
  if (species.kind === 'monster') {
    found = withMatches(found, species, on, facts);
    if (mind?.mutation)
      found = withMatches(found, row(content.mutations!, mind.mutation), on, facts);
    if (mind?.grown) found = withMatches(found, strengthAt(content, mind.grown), on, facts);
    if (bout?.fed && bout.enemy === self) found = withMatches(found, species.larder, on, facts);
    if (species.moves && bout?.enemy === self) {
      found = withMatches(found, phaseOf(bout), on, facts);
      found = withMatches(found, comingMove(bout), on, facts);
    }
  }
  if (!vitals.statuses) return found;
  for (const status of content.statuses!) {
    if (vitals.statuses[status.id]) found = withMatches(found, status, on, facts);
  }
  return found;
}

/** A number, as the effects of its bearer change it. */
export function adjusted(on: Trigger, amount: number, facts: Facts): number {
  const found = matches(on, facts);
  if (found.length === 0) return amount;
  const figure: Figure = { amount, percent: 100, fixed: null };
  for (const { effect, times } of found) {
    for (const [verb, value] of verbsOf(effect.do)) {
      if ('change' in verb) verb.change(figure, multiplied(value, times));
    }
    figure.percent = Math.min(figure.percent, LARGEST);
  }
  return figure.fixed ?? clamp(scaled(figure.amount, figure.percent), 0, LARGEST);
}
