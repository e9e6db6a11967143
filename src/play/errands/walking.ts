// The next step toward a goal, or what bars the way.
import type { Cell } from '../../core/grid';
import {
  harmful,
  inKnownAura,
  reached,
  route,
  stepTo,
  type Detours,
  type Goal,
} from '../../game/advisor/paths';
import { sidestep, trailTo } from '../../game/advisor/trail';
import type { View } from '../../game/view/view';
import type { Stop } from '../../game/wording/stops';
import type { Command } from '../../rules/commands';
import type { Species } from '../../rules/tables';

export type NextStep = Command | Stop | 'done';

/** What stands on a cell, or poisons it, that a careful walker will not push past. */
export function barring({ map }: View, cell: Cell): Species | undefined {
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

/** A broker steps into the way again however often he is walked round. */
function shove(view: View, goal: Goal): Command | null {
  const { map, hero } = view;
  const left = (cell: Cell): number => map.grid.steps(cell, goal.cell);
  const inTheWay = map.grid.neighbours(hero!.cell).find((cell) => {
    const other = map.sighting(cell);
    const broker =
      other?.aim === 'calling' &&
      other.species.kind === 'insurer' &&
      other.species.calls === 'hero';
    return broker && other.power <= hero!.power && left(cell) < left(hero!.cell);
  });
  return stepTo(view, inTheWay);
}

/** The rounds that he waits for something to get out of his way. */
const PATIENCE = 3;

/** He pulls up a weed, and steps round a creature or lets it pass, rather than look for another way. */
function trek(view: View, goal: Goal, { shunned, stalled = 0 }: Detours): NextStep {
  const trail =
    trailTo(view, { ...goal, shunned }, { safe: true }) ??
    trailTo(view, { ...goal, shunned }, { safe: true, brave: true });
  if (!trail) return obstacle(view, goal);
  const next = trail[0]!;
  const step = stepTo(view, next)!;
  const other = view.map.sighting(next);
  if (next === goal.cell && (other?.aim || view.map.terrain(next) === 'gate')) return step;
  if (inKnownAura(view.map, next) || other?.species.kind === 'tree')
    return { why: 'blocked', species: barring(view, next)!.id };
  if (!other) return step;
  const blocked: Stop = { why: 'blocked', species: other.species.id };
  if (other.species.kind === 'plant') {
    const gather: Command = { type: 'gather', direction: step.direction };
    if (!other.species.poisonous) return step;
    return other.species.aura || view.refusal(gather) ? blocked : gather;
  }
  const { species, danger } = other;
  const yields =
    species.kind === 'animal' && danger === 'none' && species.shell <= view.hero!.power;
  return (
    sidestep(view, trail) ??
    (yields && stalled > 0 ? step : stalled < PATIENCE ? { type: 'wait' } : blocked)
  );
}

export function walk(view: View, goal: Goal, detours: Detours = {}): NextStep {
  if (reached(view, goal, view.hero!.cell)) return 'done';
  if (view.mode === 'saga') return shove(view, goal) ?? trek(view, goal, detours);
  return (
    shove(view, goal) ??
    stepTo(
      view,
      route(view, { ...goal, shunned: detours.shunned, lurking: detours.lurking })?.[0],
    ) ??
    obstacle(view, goal)
  );
}
