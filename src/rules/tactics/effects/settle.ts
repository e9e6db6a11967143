// What follows from a blow: the dead leave the board, and relics answer.
import { heroOf, isChaser, isHero, isMonster, removeActor } from '../model/actors';
import { groundAt, sees } from '../model/board';
import { tell } from '../model/events';
import type { Round, Scene } from '../model/round';
import { NO_WAY, type Actor, type Cause, type State } from '../model/state';
import type { Conditions, Effect } from '../model/tables';
import { gainMp } from '../physics/harm';
import { doDeed } from './verbs';

/** Relics can set each other off, so one blow answers to this many triggers at most. */
const MOST_TRIGGERS = 64;

/** A relic takes it for a fight when a chaser is this near, and so sure to be heard. */
const FIGHT_WITHIN = 6;

const isPressed = (state: State): boolean =>
  state.actors.some(
    (actor) => isChaser(actor) && state.grid.range(actor.cell, heroOf(state).cell) <= FIGHT_WITHIN,
  );

function holds({ move, direct, fighting }: Conditions = {}, state: State, scene: Scene): boolean {
  return (
    (!move || move.includes(scene.move ?? '')) &&
    (direct === undefined || direct === scene.direct) &&
    (fighting === undefined || fighting === isPressed(state))
  );
}

function relicsAnswer(round: Round, on: Effect['on'], scene: Scene): void {
  const { state, events } = round;
  for (const { id, name, effects = [] } of state.hero.relics) {
    for (const effect of effects) {
      if (effect.on !== on || !holds(effect.if, state, scene)) continue;
      const told = events.length;
      tell(round, scene.self, { type: 'relic-worked', relic: id });
      doDeed(round, effect.do, { ...scene, name, move: undefined });
      if (events.length === told + 1) events.pop();
    }
  }
}

/** His followers run, and the key is the hero's. */
function lordFalls(round: Round, lord: Actor): void {
  const { state } = round;
  state.hero.keys = [...state.hero.keys, lord.species.id];
  tell(round, lord, { type: 'key-won' });
  state.arrivals = state.arrivals.filter(({ camp }) => camp !== lord.camp);
  for (const actor of state.actors) {
    if (actor.camp !== lord.camp || actor.species.role !== 'common' || actor.hp <= 0) continue;
    tell(round, actor, { type: 'fled' });
    removeActor(state, actor);
  }
}

function bury(round: Round, actor: Actor, cause: Cause): void {
  const { state } = round;
  const { content } = state;
  const hero = heroOf(state);
  const witnessed = isMonster(actor) && sees(state, hero.cell, actor.cell, content.range.sight);
  const direct = cause.how === 'weapon';
  const pays = witnessed && !direct && !state.hero.traits.unimpressed;
  removeActor(state, actor);
  tell(round, actor, { type: 'died', cause, bounty: pays ? gainMp(round, content.bounty) : 0 });
  if (isHero(actor)) state.fall = cause;
  if (actor.species.role === 'lord') lordFalls(round, actor);
  const scene = { self: actor, cell: actor.cell, way: NO_WAY, name: actor.species.name, direct };
  const swallowed =
    groundAt(state, actor.cell).height === 'sunken' ||
    content.grounds.some(({ name, fall }) => fall !== undefined && name === cause.name);
  if (!swallowed)
    for (const effect of actor.species.effects ?? []) {
      if (effect.on === 'death' && holds(effect.if, state, scene)) doDeed(round, effect.do, scene);
    }
  if (witnessed) round.triggers.push({ on: 'kill', scene: { ...scene, self: hero } });
}

export function settle(round: Round): void {
  const { dying, triggers } = round;
  for (let answered = 0; dying.length + triggers.length > 0;) {
    const trigger = triggers.shift();
    if (!trigger) {
      const { actor, cause } = dying.shift()!;
      bury(round, actor, cause);
    } else if (answered++ < MOST_TRIGGERS) relicsAnswer(round, trigger.on, trigger.scene);
  }
}
