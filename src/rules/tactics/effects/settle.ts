// What follows from a blow: the dead leave the board, and relics and species answer.
import {
  heroOf,
  isChaser,
  isGreat,
  isHero,
  isInsurer,
  isMonster,
  removeActor,
  traitsOf,
} from '../model/actors';
import { groundAt, sees } from '../model/board';
import { tell } from '../model/events';
import type { Round, Scene } from '../model/round';
import { NO_WAY, type Actor, type Aim, type State } from '../model/state';
import type { Conditions, Effect, Move } from '../model/tables';

import { gainMp } from '../physics/harm';
import { aimAlong } from '../physics/shapes';
import { dealBlow } from './blows';
import { doDeed } from './verbs';

/** Something has happened to the hero himself, or where he stands. */
export function heroTriggers(round: Round, on: Effect['on']): void {
  const self = heroOf(round.state);
  round.triggers.push({ on, scene: { self, cell: self.cell, way: NO_WAY, name: on } });
  settle(round);
}

/** Relics can set each other off, so one blow answers to this many triggers at most. */
const MOST_TRIGGERS = 64;
/** So can a mod's traps and deaths. After this many, a trap does nothing and the dead only leave. */
const LONGEST_CHAIN = 256;
/** A relic takes it for a fight when a chaser is this near, and so sure to be heard. */
const FIGHT_WITHIN = 6;
/** A species hears of a kill from this far, and a leader from anywhere. */
const SMELLS_WITHIN = 3;

const isPressed = (state: State): boolean =>
  state.actors.some(
    (actor) => isChaser(actor) && state.grid.range(actor.cell, heroOf(state).cell) <= FIGHT_WITHIN,
  );

function holds(conditions: Conditions = {}, state: State, scene: Scene): boolean {
  const { move, direct, fighting, unaware, burning } = conditions;
  return (
    (!move || move.includes(scene.move ?? '')) &&
    (direct === undefined || direct === scene.direct) &&
    (unaware === undefined || unaware === scene.unaware) &&
    (burning === undefined || burning === (scene.burned || state.fires.has(scene.cell))) &&
    (fighting === undefined || fighting === isPressed(state))
  );
}

function relicsAnswer(round: Round, on: Effect['on'], scene: Scene): void {
  const { state, events } = round;
  for (const { id, name, effects } of state.hero.relics.concat(state.hero.ordeals)) {
    if (!effects) continue;
    for (const effect of effects) {
      if (effect.on !== on || !holds(effect.if, state, scene)) continue;
      if ((state.hero.readyIn[id] ?? 0) > state.round) continue;
      const told = events.length;
      tell(round, scene.self, { type: 'relic-worked', relic: id });
      doDeed(round, effect.do, { ...scene, name, move: undefined });
      if (events.length === told + 1) events.pop();
      else if (effect.every)
        state.hero.readyIn = { ...state.hero.readyIn, [id]: state.round + effect.every };
    }
  }
}

function speciesAnswers(round: Round, on: Effect['on'], scene: Scene): void {
  const { name, effects = [] } = scene.self.species;
  for (const effect of effects)
    if (effect.on === on && holds(effect.if, round.state, scene))
      doDeed(round, effect.do, { ...scene, name, move: undefined });
}

/** His followers run, and a lord leaves his key. */
function leaderFalls(round: Round, leader: Actor): void {
  const { state } = round;
  const { id, role } = leader.species;
  if (role === 'lord') {
    state.hero.keys = [...state.hero.keys, id];
    tell(round, leader, { type: 'key-won' });
  } else if (role === 'dragon') {
    state.slew = true;
    tell(round, leader, { type: 'dragon-slain' });
  }
  state.arrivals = state.arrivals.filter(({ camp }) => camp !== leader.camp);
  for (const actor of state.actors) {
    if (actor.camp !== leader.camp || !isMonster(actor) || isGreat(actor) || actor.hp <= 0)
      continue;
    tell(round, actor, { type: 'fled' });
    removeActor(state, actor);
  }
}

function bury(
  round: Round,
  { actor, cause, unaware }: Round['dying'][number],
  spent: boolean,
): void {
  const { state } = round;
  const { content, grid } = state;
  const { cell, species } = actor;
  const hero = heroOf(state);
  const witnessed = isMonster(actor) && sees(state, hero.cell, cell, content.range.sight);
  const direct = cause.how === 'weapon';
  const pays = witnessed && !direct && !isInsurer(actor) && !state.hero.traits.unimpressed;
  removeActor(state, actor);
  tell(round, actor, { type: 'died', cause, bounty: pays ? gainMp(round, content.bounty) : 0 });
  if (isHero(actor)) state.fall = cause;
  if (isGreat(actor) || traitsOf(state, actor).leader) leaderFalls(round, actor);
  if (spent) return;
  const burned = cause.how === 'fire';
  const scene = { self: actor, cell, way: NO_WAY, name: species.name, direct, unaware, burned };
  const swallowed =
    groundAt(state, cell).height === 'sunken' ||
    content.grounds.some(({ name, fall }) => fall !== undefined && name === cause.name);
  if (!swallowed) speciesAnswers(round, 'death', scene);
  if (!swallowed && species.falls) dealBlow(round, actor, species.falls, aimAlong(actor.facing));
  if (!isMonster(actor)) return;
  if (witnessed)
    round.triggers.push({ on: 'kill', scene: { ...scene, self: hero, target: actor } });
  for (const self of state.actors)
    if (
      self.species.effects &&
      (grid.range(self.cell, cell) <= SMELLS_WITHIN || traitsOf(state, self).leader)
    )
      speciesAnswers(round, 'kill', { ...scene, self, target: self });
}

export function settle(round: Round): void {
  const { dying, triggers, sprung } = round;
  for (let answered = 0, links = 0; dying.length + triggers.length + sprung.length > 0;) {
    const trap = sprung.shift();
    const trigger = trap ? undefined : triggers.shift();
    if (trap) doDeed(round, links++ < LONGEST_CHAIN ? trap.deed : undefined, trap.scene);
    else if (!trigger) bury(round, dying.shift()!, links++ >= LONGEST_CHAIN);
    else if (answered++ < MOST_TRIGGERS)
      (trigger.on === 'struck' ? speciesAnswers : relicsAnswer)(round, trigger.on, trigger.scene);
  }
}

/** A blow, and all that follows from it. Returns whom it hit. */
export function strike(round: Round, striker: Actor, move: Move, aim: Aim): Actor[] {
  const victims = dealBlow(round, striker, move, aim);
  settle(round);
  return victims;
}
