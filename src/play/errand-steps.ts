// From the view and a goal comes the next command, or a reason to stop.
import { sum } from '../core/arithmetic';
import { NOWHERE } from '../core/grid';
import { findPath } from '../core/paths';
import type { View } from '../game/view/view';
import {
  goalOfPlace,
  harmful,
  reached,
  route,
  stepTo,
  walkingCost,
  type Goal,
} from '../game/view/wayfinding';
import type { Stop } from '../game/wording/stops';
import type { Command } from '../rules/commands';
import { lightStrike } from '../rules/duel/blows';
import { TERRAIN } from '../rules/terrain';
import type { Errand } from './orders';

export type NextStep = Command | Stop | 'done';

/** Fighting on stops before a blow that would leave the hero with less than this share. */
const LOW_HP_PERCENT = 25;

/** There is no safe way: names what is in the way of the least unsafe one, or waits for it to move. */
function obstacle(view: View, goal: Goal): NextStep {
  const { map } = view;
  const path = route(view, goal, true);
  if (!path) return { why: 'no-way' };
  const danger = path.find((cell) => harmful(map, cell));
  const inTheWay = map.species(path[0]!);
  if (danger === undefined && inTheWay?.kind === 'animal') return { type: 'wait' };
  if (danger !== undefined && danger !== path[0] && !inTheWay) return stepTo(view, path[0])!;
  const culprit = (danger === undefined ? [path[0]!] : [danger, ...map.grid.neighbours(danger)])
    .map((cell) => map.species(cell))
    .find(
      (species) =>
        species && (danger === undefined || (species.kind === 'plant' && species.poisonous)),
    );
  return culprit ? { why: 'blocked', species: culprit.id } : { why: 'no-way' };
}

function walk(view: View, goal: Goal): NextStep {
  if (reached(view, goal, view.hero!.cell)) return 'done';
  return stepTo(view, route(view, goal)?.[0]) ?? obstacle(view, goal);
}

function goTo(view: View, x: number, y: number): NextStep {
  const { map } = view;
  const cell = map.grid.cell(x, y);
  if (cell === NOWHERE) return { why: 'no-way' };
  const terrain = map.terrain(cell);
  const solid = terrain !== null && !TERRAIN[terrain].passable;
  return walk(view, { cell, range: solid ? 1 : 0 });
}

function explore(view: View): NextStep {
  const { map, hero } = view;
  const finds = new Set(map.finds().map(({ cell }) => cell));
  const path = findPath(map.grid, {
    from: hero!.cell,
    isGoal: (cell) => cell !== hero!.cell && (map.terrain(cell) === null || finds.has(cell)),
    cost: walkingCost(view),
  });
  return stepTo(view, path?.[0]) ?? { why: 'explored' };
}

function rest({ champion, homestead, content }: View, steps: number): NextStep {
  const whole =
    !champion ||
    (champion.hp === champion.maxHp &&
      champion.mp === champion.maxMp &&
      champion.armour === content.duel.armour);
  if (whole) return steps > 0 ? 'done' : { why: 'rested' };
  return homestead?.beside ? { type: 'wait' } : { why: 'no-cottage' };
}

function fight({ duel }: View, steps: number): NextStep {
  if (!duel) return steps > 0 ? 'done' : { why: 'no-duel' };
  const { bout, next, risen } = duel;
  const { hp, maxHp } = bout.hero.vitals;
  const mayRise = bout.enemy.species.special.risesWith !== undefined && !risen;
  const finishes = !mayRise && sum(lightStrike(bout, false).hits) >= bout.enemy.vitals.hp;
  if (!next || finishes) return { type: 'light' };
  // Asking again is taken as having thought about it, unless the blow would be the last.
  const margin = steps === 0 ? 0 : (maxHp * LOW_HP_PERCENT) / 100;
  if (hp - next.damage <= margin) return { why: 'low-hp' };
  return next.move && steps > 0 ? { why: 'special-move', move: next.move } : { type: 'light' };
}

/** `steps` counts the commands that this errand has already played. */
export function nextStep(view: View, errand: Errand, steps: number): NextStep {
  if (errand.type === 'fight') return fight(view, steps);
  if (view.duel) return { why: 'in-duel' };
  switch (errand.type) {
    case 'travel': {
      const goal = goalOfPlace(view, errand.place);
      return goal ? walk(view, goal) : { why: 'no-such-place' };
    }
    case 'goto':
      return goTo(view, errand.x, errand.y);
    case 'explore':
      return explore(view);
    case 'rest':
      return rest(view, steps);
  }
}
