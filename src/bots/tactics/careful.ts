// Searches in a fight, and between fights mends, fetches and goes on to the next smoke.
import { least } from '../../core/arithmetic';
import { inFight } from '../../game/tactics/fights';
import { isHall, landmarksOf, routeToFind, stepAlong } from '../../game/tactics/routes';
import { costOf } from '../../game/tactics/view';
import { kindOf } from '../../rules/tactics/effects/mushrooms';
import { heroOf, isChaser } from '../../rules/tactics/model/actors';
import type { Command } from '../../rules/tactics/model/commands';
import type { State } from '../../rules/tactics/model/state';
import { allowed, blowsAtFoes, isFoe, stepOnward, stepToFoe, WAIT, type Bot } from './common';
import { search } from './search';

/** The relics that it likes best, first. */
const TASTE = [
  'hourglass',
  'fang',
  'nightcap',
  'rams-horn',
  'red-cape',
  'mirror-shield',
  'spurs',
  'ember',
];
/** Once this many parties of hunters have come, it leaves the other camps and makes for the lord. */
const HURRIES_AFTER = 2;
/** It searches when a chaser is this near, and otherwise walks up to him. */
const CLOSE = 5;

function choose({ offers: [offer] }: State): Command | null {
  const choice = least(offer ?? [], (id) =>
    TASTE.includes(id) ? TASTE.indexOf(id) : TASTE.length,
  );
  return choice ? { type: 'choose', choice } : null;
}

function mend(known: State): Command | null {
  const { hero, content } = known;
  const { hp, maxHp } = heroOf(known);
  const cure = hero.pack.find(
    (colour) => (kindOf(known, colour)?.onHit?.heal ?? Infinity) <= maxHp - hp,
  );
  const spare = hero.maxMp - hero.mp < content.bounty || hp * 3 < maxHp;
  return (
    (cure ? { type: 'use', item: cure } : null) ??
    (hero.armour <= 1 ? allowed(known, { type: 'repair' }) : null) ??
    (spare && maxHp - hp >= content.heal.hp ? allowed(known, { type: 'heal' }) : null)
  );
}

/** An unknown mushroom is tried on somebody who is unhurt, so that a cure is no loss. */
function tryMushroom(known: State): Command | null {
  const { grid, hero, tried } = known;
  const item = hero.pack.find((colour) => !tried.includes(colour));
  const victim = known.actors.find(
    (actor) =>
      isChaser(actor) && actor.hp === actor.maxHp && grid.steps(actor.cell, heroOf(known).cell) > 2,
  );
  if (!item || !victim || costOf(known, WAIT)?.hp !== 0) return null;
  return allowed(known, { type: 'throw', item, ...grid.point(victim.cell) });
}

function walkOn(known: State): Command {
  const landmarks = landmarksOf(known);
  const hurries = (known.hunt?.parties ?? 0) >= HURRIES_AFTER;
  return (
    (inFight(known)
      ? null
      : (mend(known) ?? allowed(known, stepAlong(known, routeToFind(known))))) ??
    stepToFoe(known) ??
    stepOnward(known, hurries ? landmarks.filter((camp) => isHall(known, camp)) : landmarks)
  );
}

export const careful: Bot = ({ known }) => {
  const { hero, grid } = known;
  const chosen = choose(known);
  if (chosen) return chosen;
  const near = known.actors.some(
    (actor) =>
      isFoe(actor) && isChaser(actor) && grid.steps(actor.cell, heroOf(known).cell) <= CLOSE,
  );
  const thirsty = near && hero.mp < hero.class.special.mp && allowed(known, { type: 'flask' });
  if (thirsty) return thirsty;
  if (near || known.arrivals.length > 0) return tryMushroom(known) ?? search(known);
  if (blowsAtFoes(known, 'light').length > 0) return search(known);
  const step = walkOn(known);
  return costOf(known, step)?.hp === 0 ? step : search(known);
};
