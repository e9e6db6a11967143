import { scaled } from '../../../core/arithmetic';
import { heroOf, isHero, isMonster, isObject, isUnaware, lasting, traitsOf } from '../model/actors';
import { groundAt } from '../model/board';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import type { Actor, Cause } from '../model/state';

/** Pain wakes a sleeper, who looks for its cause. A beast of prey turns on a hero who strikes it. */
function rouse({ state }: Round, actor: Actor, { how }: Cause): void {
  if (actor.mind === 'sleeps') actor.openUntil = 0;
  const hostile = isMonster(actor) || (actor.species.hunts && !state.hero.traits.packLeader);
  if (hostile && how === 'weapon') {
    actor.mind = 'chases';
    state.trail = { cell: heroOf(state).cell, round: state.round };
  } else if (actor.mind !== 'chases' && isMonster(actor)) {
    actor.mind = 'seeks';
    const { cell } = heroOf(state);
    actor.goal =
      state.grid.range(cell, actor.cell) <= state.content.range.sight ? cell : actor.cell;
  }
}

function wound(round: Round, actor: Actor, amount: number, cause: Cause): void {
  tell(round, actor, { type: 'harmed', amount, cause });
  actor.hp = Math.max(0, actor.hp - amount);
  if (actor.hp === 0) round.dying.push({ actor, cause, unaware: isUnaware(actor) });
  else if (!isHero(actor)) rouse(round, actor, cause);
}

/** All harm goes through here. */
export function harm(round: Round, actor: Actor, amount: number, cause: Cause): void {
  const { unbreakable, sturdy, brittle, flies, clumsy = 0 } = traitsOf(round.state, actor);
  if (actor.hp <= 0 || unbreakable || (sturdy && cause.how !== 'blow')) return;
  const crashes = cause.how === 'collision' || cause.how === 'ground';
  const felt = !crashes ? amount : brittle ? actor.hp : scaled(amount, 100 + clumsy);
  wound(round, actor, sturdy ? 1 : felt, cause);
  const { drop, name } = groundAt(round.state, actor.cell);
  if (drop !== undefined && !flies) fall(round, actor, drop, name);
}

/** Not even the unbreakable outlasts it. */
export function crush(round: Round, actor: Actor, cause: Cause): void {
  if (actor.hp <= 0) return;
  actor.hp = 0;
  round.dying.push({ actor, cause, unaware: false });
}

/** It kills all but the hero and those who climb. */
export function fall(round: Round, actor: Actor, amount: number, name: string): void {
  const survives = isHero(actor) || traitsOf(round.state, actor).climbs;
  if (actor.hp > 0) wound(round, actor, survives ? amount : actor.hp, { how: 'ground', name });
}

export function heal(round: Round, actor: Actor, hp: number): void {
  const amount = Math.min(hp, actor.maxHp - actor.hp);
  if (actor.hp <= 0 || amount === 0) return;
  actor.hp += amount;
  tell(round, actor, { type: 'healed', amount });
}

/** Returns how much of it he had room for. */
export function gainMp({ state: { hero } }: Round, mp: number): number {
  const gained = Math.min(mp, hero.maxMp - hero.mp);
  hero.mp += gained;
  return gained;
}

export function hold(round: Round, actor: Actor, rounds: number): void {
  actor.heldUntil = lasting(round.state, rounds);
  tell(round, actor, { type: 'status', status: 'held' });
}

export function leaveOpen({ state }: Round, actor: Actor, rounds: number = 1): void {
  actor.openUntil = Math.max(actor.openUntil, lasting(state, rounds));
}

/** It loses its blow and some rounds. The hero never loses a turn, so he is only held for one. */
export function stun(round: Round, actor: Actor, rounds: number): void {
  if (actor.hp <= 0) return;
  if (isHero(actor)) return hold(round, actor, 1);
  actor.intent = null;
  if (isObject(actor)) return;
  leaveOpen(round, actor, actor.species.phases ? 1 : rounds);
  tell(round, actor, { type: 'status', status: 'stunned' });
}
