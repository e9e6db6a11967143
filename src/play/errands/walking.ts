// The next step toward a goal, or what bars the way.
import type { Cell } from '../../core/grid';
import { harmful, inKnownAura, reached, route, stepTo, type Goal } from '../../game/advisor/paths';
import { sidestep, trailTo } from '../../game/advisor/trail';
import type { View } from '../../game/view/view';
import type { Stop } from '../../game/wording/stops';
import type { Command } from '../../rules/round/commands';
import type { Species } from '../../rules/tables/tables';
import { givingWay, laneFrom } from './giving-way';
import type { Progress } from './progress';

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

/** He steps round a creature or waits for it to pass. Failing that he goes another way, or lets it out. */
function pastCreature(view: View, goal: Goal, trail: Cell[], progress: Progress): NextStep {
  const { map, hero, content, saga } = view;
  const { shunned, stalled } = progress.headway;
  const { species, danger, cell, aim } = map.sighting(trail[0]!)!;
  const yields = species.kind === 'animal' && danger === 'none' && species.shell <= hero!.power;
  const hunted =
    aim === 'hunting' ||
    (!saga?.sheltered && map.beastsAfterHim(hero!.cell, content.valley.sight).length > 0);
  const aside = sidestep(view, trail);
  if (aside) return aside;
  if (yields && (hunted || stalled > 0)) return stepTo(view, cell)!;
  const hasWayRound = (): boolean =>
    trailTo(view, { ...goal, shunned: new Set([...shunned, cell]) }, { safe: true }) !== null;
  if ((hunted || stalled >= PATIENCE) && hasWayRound()) {
    shunned.add(cell);
    return trek(view, goal, progress);
  }
  if (stalled < PATIENCE) return { type: 'wait' };
  const blocked: Stop = { why: 'blocked', species: species.id };
  if (progress.lane) return blocked;
  progress.lane = laneFrom(view, cell);
  return (progress.lane && givingWay(view, progress.lane)) ?? blocked;
}

/** Along the trail, pulling up any weed that is in the way. */
function trek(view: View, goal: Goal, progress: Progress): NextStep {
  const { shunned } = progress.headway;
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
  if (other.species.kind !== 'plant') return pastCreature(view, goal, trail, progress);
  if (!other.species.poisonous) return step;
  const gather: Command = { type: 'gather', direction: step.direction };
  return other.species.aura || view.refusal(gather)
    ? { why: 'blocked', species: other.species.id }
    : gather;
}

export function walk(view: View, goal: Goal, progress: Progress): NextStep {
  if (reached(view, goal, view.hero!.cell)) return 'done';
  return (
    (progress.lane && givingWay(view, progress.lane)) ??
    shove(view, goal) ??
    trek(view, goal, progress)
  );
}
