// Searches in a fight, and between fights mends, fetches and goes on to the next smoke.
import { least } from '../../core/arithmetic';
import { inFight } from '../../game/tactics/fights';
import { isDoneHere, isHall, routeToFind, stepAlong } from '../../game/tactics/routes';
import { costOf, type View } from '../../game/tactics/view';
import { kindOf } from '../../rules/tactics/effects/mushrooms';
import { heroOf, isChaser, isMonster } from '../../rules/tactics/model/actors';
import type { Command } from '../../rules/tactics/model/commands';
import { stepsTo } from '../../rules/tactics/model/board';
import { relicOf } from '../../rules/tactics/model/rows';
import { SEASONS } from '../../rules/tactics/model/seasons';
import type { Actor, State } from '../../rules/tactics/model/state';
import { hasAllKeys, inSiege } from '../../rules/tactics/model/year';
import { allowed, blowsAtFoes, routeToFoes, stepOnward, stepToFoe, WAIT } from './common';
import { search, type Scruple } from './search';
import { defendGarden } from './siege';
import { GO_HOME, GO_TO_LAIR, goalsOf, setOut } from './year';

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
/** The share of his HP and MP with which he seeks the Dragon at once, and of his HP with which he gives up a season. */
const [FIT, SPENT] = [0.85, 0.2];
/** It searches when a chaser is this near, and otherwise walks up to him. */
const CLOSE = 5;
const STUCK_AFTER = 100;

/** It builds on the family of which it has most. */
function choose({ offers: [offer], hero, content }: State): Command | null {
  const kin = (id: string): number =>
    hero.relics.filter(({ family }) => family === relicOf(content, id).family).length;
  const choice = least(
    offer ?? [],
    (id) => (TASTE.includes(id) ? TASTE.indexOf(id) : TASTE.length) - TASTE.length * kin(id),
  );
  return choice ? { type: 'choose', choice } : null;
}

function mend(known: State): Command | null {
  const { hero, content } = known;
  const { hp, maxHp } = heroOf(known);
  const cure = hero.pack.find(
    (colour) => (kindOf(known, colour)?.onHit?.heal ?? Infinity) <= maxHp - hp,
  );
  const crop = content.home.crops.find(
    (row) => hero.crops.includes(row.id) && row.hp <= maxHp - hp && row.mp <= hero.maxMp - hero.mp,
  );
  const spare = hero.maxMp - hero.mp < content.bounty || hp * 3 < maxHp;
  return (
    (cure ? { type: 'use', item: cure } : null) ??
    (crop ? { type: 'use', item: crop.id } : null) ??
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

/** With a key, he leaves; but autumn is his last chance of a homecoming before the Dragon. */
function leave(known: State): Command | null {
  const { hp, maxHp } = heroOf(known);
  const autumn = known.year?.season === 'autumn';
  const { mp, maxMp, flask, class: heroClass } = known.hero;
  const fit = hp >= FIT * maxHp && mp + flask * heroClass.flask.mp >= FIT * maxMp;
  if (hasAllKeys(known) && autumn && fit) return allowed(known, GO_TO_LAIR);
  const spent = hp < SPENT * maxHp && !mend(known) && !(autumn && known.hero.keys.length < 2);
  const done = isDoneHere(known) && (hasAllKeys(known) || !autumn);
  return spent || done ? allowed(known, GO_HOME) : null;
}

function walkOn(known: State, hurriesAfter: number): Command {
  const landmarks = goalsOf(known);
  const hurries =
    (known.hunt?.parties ?? 0) - SEASONS.indexOf(known.year?.season ?? 'spring') >= hurriesAfter ||
    known.year?.season === 'winter';
  const goals = hurries ? landmarks.filter((camp) => isHall(known, camp)) : landmarks;
  // Those of a small site can be far round, and guard little.
  const isWorthIt = ({ camp }: Actor): boolean => !known.year || goals.includes(known.camps[camp]!);
  return (
    (inFight(known)
      ? null
      : (mend(known) ?? allowed(known, stepAlong(known, routeToFind(known))))) ??
    stepToFoe(known, (actor) => isChaser(actor) || (isMonster(actor) && isWorthIt(actor))) ??
    stepOnward(known, goals)
  );
}

/** In a fight that has stuck, it accepts a wound to get on, where its search would wait for ever. */
function forceTheIssue(known: State): Command | null {
  if (!inFight(known) || (known.fights.at(-1)?.rounds ?? 0) < STUCK_AFTER) return null;
  const command = blowsAtFoes(known, 'light')[0] ?? stepToFoe(known, isChaser);
  return command && 2 * costOf(known, command)!.hp < heroOf(known).hp ? command : null;
}

/** What a sweep changes, to see what each is worth. */
export interface Habits {
  allows?: Scruple;
  hurriesAfter?: number;
}

export function careful(
  view: View,
  { allows, hurriesAfter = HURRIES_AFTER }: Habits = {},
): Command {
  const { known } = view;
  const { hero, grid } = known;
  const chosen =
    choose(known) ??
    setOut(view) ??
    (inSiege(known) ? defendGarden(known) : (leave(known) ?? forceTheIssue(known)));
  if (chosen) return chosen;
  const close = known.actors.filter(
    (actor) => isChaser(actor) && stepsTo(grid, heroOf(known).cell, actor) <= CLOSE,
  );
  // Those who are walled in would keep it circling them for ever.
  const near = close.length > 0 && routeToFoes(known, close) !== null;
  const thirsty = near && hero.mp < hero.class.special.mp && allowed(known, { type: 'flask' });
  if (thirsty) return thirsty;
  if (near || known.arrivals.length > 0 || known.year?.stage === 'dragon')
    return tryMushroom(known) ?? search(known, allows);
  if (blowsAtFoes(known, 'light').length > 0) return search(known, allows);
  const step = walkOn(known, hurriesAfter);
  return costOf(known, step)?.hp === 0 ? step : search(known, allows);
}
