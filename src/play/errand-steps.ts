// From the view and a goal comes the next command, or a reason to stop.
import { sum } from '../core/arithmetic';
import { NOWHERE, type Cell } from '../core/grid';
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
import type { Species } from '../rules/tables';
import { TERRAIN } from '../rules/terrain';
import type { Errand } from './orders';

export type NextStep = Command | Stop | 'done';

/** Fighting on stops before a blow that would leave the hero with less than this share. */
const LOW_HP_PERCENT = 25;

/** What stands on a cell, or poisons it, that a careful walker will not push past. */
function barring({ map }: View, cell: Cell): Species | undefined {
  const here = map.species(cell);
  if (here && (here.kind !== 'plant' || here.poisonous)) return here;
  return map.grid
    .neighbours(cell)
    .map((next) => map.species(next))
    .find((near) => near?.kind === 'plant' && near.aura);
}

/** With no safe way, he walks up to what bars the least unsafe one. A weak animal is no bar. */
function obstacle(view: View, goal: Goal): NextStep {
  const [next] = route(view, goal, true) ?? [];
  if (next === undefined) return { why: 'no-way' };
  const species = barring(view, next);
  const harmless = species?.kind === 'animal' && view.map.sighting(next)?.danger === 'none';
  return !species || (harmless && !harmful(view.map, next))
    ? stepTo(view, next)!
    : { why: 'blocked', species: species.id };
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
  const finds = new Set(
    map
      .finds()
      .filter(({ kind }) => kind !== 'health')
      .map(({ cell }) => cell),
  );
  const path = findPath(map.grid, {
    from: hero!.cell,
    isGoal: (cell) => cell !== hero!.cell && (map.terrain(cell) === null || finds.has(cell)),
    cost: walkingCost(view),
  });
  return stepTo(view, path?.[0]) ?? { why: 'explored' };
}

/** Until he is healed, the cottage is habitable, and what he has sown is grown. */
function rest({ champion, homestead, content, map }: View, steps: number): NextStep {
  const hurt = champion && (champion.hp < champion.maxHp || champion.armour < content.duel.armour);
  const growing = homestead?.beside && map.crops().some(({ ripeIn }) => ripeIn > 0);
  if (!hurt && !growing && !homestead?.condemned) return steps > 0 ? 'done' : { why: 'rested' };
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
