// Whom each creature is after.
import { least } from '../../../core/arithmetic';
import { heroOf, isChaser, isHero, isMonster, isObject, isRaging } from '../model/actors';
import { inLineOfSight, isFree, stepsFrom, walkable, sees, stepsTo } from '../model/board';
import type { Actor, State } from '../model/state';
import { isExposed, isRelentless } from './senses';

const SCENT = 6;
/** How far a lord walks for a meal. */
const APPETITE = 6;

function nearest(state: State, actor: Actor, wanted: (other: Actor) => boolean): Actor | undefined {
  const others = state.actors.filter(
    (other) => other !== actor && wanted(other) && sees(state, actor.cell, other.cell, SCENT),
  );
  return least(others, (other) => state.grid.steps(actor.cell, other.cell));
}

function preyOf(state: State, beast: Actor, hunts: readonly string[]): Actor | undefined {
  if (state.hero.traits.packLeader)
    return nearest(state, beast, (other) => isMonster(other) && isChaser(other));
  if (state.round < beast.fedUntil) return undefined;
  return nearest(
    state,
    beast,
    (other) =>
      other.species !== beast.species &&
      !isObject(other) &&
      !other.species.traits?.unbreakable &&
      (hunts.includes(other.species.id) || other.hp * 2 < other.maxHp),
  );
}

/** A lord eats once he has room for the whole meal, but not twice running, nor with the hero beside him. */
export function mealOf(state: State, lord: Actor): Actor | undefined {
  const { larder } = lord.species;
  if (!larder || state.round < lord.fedUntil) return undefined;
  if (lord.maxHp - lord.hp < (larder.move.onHit?.drain ?? 0)) return undefined;
  const { grid } = state;
  if (grid.range(lord.cell, heroOf(state).cell) <= 1) return undefined;
  const stock = state.actors.filter((other) => other.species.id === larder.of);
  for (const cell of stock.length > 0
    ? stepsFrom(state, lord.cell, APPETITE, walkable).keys()
    : []) {
    const inReach = (other: Actor): boolean =>
      grid.steps(cell, other.cell) <= larder.move.reach && inLineOfSight(state, cell, other.cell);
    const meal = (cell === lord.cell || isFree(state, cell)) && stock.find(inReach);
    if (meal) return meal;
  }
  return undefined;
}

/** The nearest of what an insurer has come for, and if he can, one that no colleague has marked. */
function prizeOf(state: State, insurer: Actor, covets: readonly string[]): Actor | undefined {
  const claimed = (prize: Actor): boolean =>
    state.actors.some(({ intent }) => intent?.target === prize.id);
  return least(
    state.actors.filter(({ species }) => covets.includes(species.id)),
    (prize) =>
      stepsTo(state.grid, insurer.cell, prize) +
      (claimed(prize) ? SCENT : 0) +
      SCENT * Math.max(0, covets.indexOf(prize.species.id) - 1),
  );
}

export function quarryOf(state: State, actor: Actor): Actor | undefined {
  const hero = heroOf(state);
  const { hunts, covets, traits } = actor.species;
  if (isRaging(state, actor) && (isMonster(actor) || hunts))
    return nearest(state, actor, (other) => !isObject(other) && !isHero(other)) ?? hero;
  if (covets) return prizeOf(state, actor, covets);
  if (!isChaser(actor)) return hunts && preyOf(state, actor, hunts);
  if (traits?.aids)
    return nearest(state, actor, (other) => isMonster(other) && other.hp < other.maxHp);
  const biter =
    state.grid.steps(actor.cell, hero.cell) > 2 &&
    state.actors.find(
      (other) =>
        other.species.hunts &&
        other.species !== actor.species &&
        state.grid.steps(actor.cell, other.cell) === 1,
    );
  return biter || (isExposed(state) || isRelentless(state, actor) ? hero : undefined);
}
