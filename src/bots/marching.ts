// Getting about a saga's valley, whatever is in the way.
import { NOWHERE } from '../core/grid';
import { flamesAhead } from '../game/advisor/fire';
import { inKnownAura, stepTo, type Goal } from '../game/advisor/paths';
import { sidestep, trailTo } from '../game/advisor/trail';
import type { View } from '../game/view/view';
import type { Command } from '../rules/commands';
import { firstLegal } from './bot';

/** One step toward a goal, or whatever clears the way for it. Null if he is there, or cannot get there. */
export function march(view: View, goal: Goal, rounds?: number): Command | null {
  const { map, hero } = view;
  const way = trailTo(view, goal, { rounds }) ?? [];
  const [next = NOWHERE] = way;
  const step = next === NOWHERE ? null : stepTo(view, next);
  if (!step) return null;
  const { direction } = step;
  const other = map.sighting(next);
  const ablaze = hero!.burn.left > 0;
  if (flamesAhead(view).has(next) && !flamesAhead(view).has(hero!.cell)) return { type: 'wait' };
  if (!ablaze && inKnownAura(map, hero!.cell) && hero!.burn.readyIn === 0) return { type: 'burn' };
  if (
    !ablaze &&
    inKnownAura(map, next) &&
    !inKnownAura(map, hero!.cell) &&
    hero!.burn.readyIn > 1 &&
    way.slice(0, 3).every((cell) => inKnownAura(map, cell))
  )
    return { type: 'wait' };
  if (other?.species.kind === 'tree') return firstLegal(view, { type: 'fell', direction });
  if (other?.species.kind === 'plant')
    return firstLegal(
      view,
      other.species.poisonous && !ablaze && { type: 'gather', direction },
      step,
    );
  if (!other || other.species.kind === 'monster' || (ablaze && !other.vitals))
    return firstLegal(view, step);
  const shelled = other.species.kind === 'animal' && other.species.shell > hero!.power;
  return (
    sidestep(view, way) ??
    firstLegal(
      view,
      other.danger === 'none' && other.power <= hero!.power && !shelled && step,
      { type: 'burn' },
      { type: 'wait' },
    )
  );
}
