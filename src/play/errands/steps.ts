// From the view and a goal comes the next command, or a reason to stop.
import { NOWHERE, type Cell, type Direction, type Point } from '../../core/grid';
import { findPath } from '../../core/paths';
import { YARD } from '../../game/advisor/means';
import {
  goalOfPlace,
  harmful,
  reached,
  route,
  stepTo,
  walkingCost,
  type Detours,
  type Goal,
} from '../../game/advisor/paths';
import { needsRest, restHealsAnywhere } from '../../game/advisor/resting';
import { sidestep, stepsTo, trailTo } from '../../game/advisor/trail';
import { cropsGrow } from '../../game/view/legal';
import type { SiteView } from '../../game/view/saga-view';
import type { View } from '../../game/view/view';
import type { Stop } from '../../game/wording/stops';
import type { Command } from '../../rules/commands';
import type { Species } from '../../rules/tables';
import { TERRAIN } from '../../rules/terrain';
import { fightingStep } from './fighting';
import type { Errand } from './orders';
import { sowingStep, tendingStep } from './tending';

export type NextStep = Command | Stop | 'done';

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
  const trail = trailTo(view, { ...goal, shunned }, { safe: true });
  if (!trail) return obstacle(view, goal);
  const next = trail[0]!;
  const step = stepTo(view, next)!;
  const other = view.map.sighting(next);
  if (!other || (other.aim && next === goal.cell)) return step;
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

function walk(view: View, goal: Goal, detours: Detours = {}): NextStep {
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

/** The journeys, by their first views, that began within sight of their site. */
const pressing = new WeakSet<View>();

/** From this far he can see a guard that has not yet seen him. */
const OVERLOOK = 7;

const allowances = new WeakMap<View, number>();

/** The rounds after which a journey has outrun the plan's figure, and he should think again. */
function allowance(first: View, cell: Cell): number {
  if (!allowances.has(first)) allowances.set(first, 1.5 * stepsTo(first, cell) + 12);
  return allowances.get(first)!;
}

/** He stops where he can first look a site over. Asked again from there, he walks up to its nearest guard. */
function toSite(view: View, first: View, site: SiteView, detours: Detours): NextStep {
  const heart = view.map
    .finds()
    .find((find) => find.kind === 'cache' && find.discovery === site.id);
  if (view.round - first.round > allowance(first, site.centre)) return { why: 'longer' };
  if (heart) return walk(view, { cell: heart.cell }, detours);
  if (site.clearedIn !== null && view !== first) return 'done';
  const [guard] = view.map
    .sightings(view.hero!.cell, OVERLOOK)
    .filter((one) => one.site === site.id);
  if (!guard) return walk(view, { cell: site.centre, range: 1 }, detours);
  if (view === first) pressing.add(first);
  return pressing.has(first)
    ? walk(view, { cell: guard.cell }, detours)
    : { why: 'site', site: site.id };
}

function goTo(view: View, { x, y }: Point, detours: Detours): NextStep {
  const { map } = view;
  const cell = map.grid.cell(x, y);
  if (cell === NOWHERE) return { why: 'no-way' };
  const terrain = map.terrain(cell);
  const solid = terrain !== null && !TERRAIN[terrain].passable;
  return walk(view, { cell, range: solid ? 1 : 0 }, detours);
}

function explore(view: View, detours: Detours): NextStep {
  const { map, hero } = view;
  const finds = new Set(
    map
      .finds()
      .filter(({ kind }) => kind === 'key' || kind === 'seeds')
      .map(({ cell }) => cell),
  );
  const path = findPath(map.grid, {
    from: hero!.cell,
    isGoal: (cell) => cell !== hero!.cell && (map.terrain(cell) === null || finds.has(cell)),
    cost: walkingCost(view, false, detours),
  });
  if (!path && detours.shunned?.size) return { why: 'pacing' };
  return stepTo(view, path?.[0]) ?? { why: 'explored' };
}

function cropsGrowing(view: View): boolean {
  return cropsGrow(view) && view.map.crops().some(({ ripeIn }) => ripeIn > 0);
}

/** With every key and nothing else to wait for, resting at home waits for the boss to wake. */
export function awaitsBoss(view: View): boolean {
  const { saga, champion, homestead } = view;
  return (
    Boolean(saga?.calendar && homestead?.beside) &&
    champion?.missingKeys.length === 0 &&
    !needsRest(view) &&
    !cropsGrowing(view) &&
    homestead!.announced === null &&
    homestead!.callers === 0
  );
}

function rest(view: View, first: View, { stalled }: Detours): NextStep {
  const { champion, homestead, map, hero } = view;
  const atHome = champion && homestead && map.grid.range(hero!.cell, homestead.cottage) <= YARD;
  const growing = atHome && cropsGrowing(view);
  const expecting =
    atHome &&
    !needsRest(first) &&
    (homestead.announced !== null || homestead.callers > 0 || awaitsBoss(first));
  if (!needsRest(view) && !growing && !expecting)
    return view === first ? { why: 'rested' } : 'done';
  if (homestead?.beside) return { type: 'wait' };
  if (atHome) return walk(view, { cell: homestead.cottage, range: 1 }, { stalled });
  if (!champion || !restHealsAnywhere(view)) return { why: 'no-cottage' };
  return champion.hp < champion.maxHp
    ? { type: 'wait' }
    : view === first
      ? { why: 'rested' }
      : 'done';
}

/** Straight on, over bare ground and harmless plants, until something is in the way or in sight. */
function dash(view: View, first: View, direction: Direction): NextStep {
  const { map, hero } = view;
  const ahead = map.grid.toward(hero!.cell, direction);
  const move: Command = { type: 'move', direction };
  const clear =
    !view.refusal(move) &&
    map.terrain(ahead) !== 'gate' &&
    !barring(view, ahead) &&
    !map.crop(ahead);
  if (!clear) return view === first ? { why: 'no-way' } : 'done';
  const passing = map.finds().some(({ cell }) => map.grid.range(cell, hero!.cell) <= 1);
  return passing && view !== first ? 'done' : move;
}

function sowAt(view: View, first: View, { crop, x, y }: Errand & { type: 'sow-at' }): NextStep {
  const plot = view.map.grid.cell(x, y);
  if (view !== first && view.map.crop(plot)) return 'done';
  return (plot === NOWHERE ? null : sowingStep(view, plot, crop)) ?? { why: 'no-way' };
}

function tend(view: View, first: View): NextStep {
  return (
    (view.champion && tendingStep(view, view.champion, first)) ??
    (view === first ? { why: 'tended' } : 'done')
  );
}

/** `first` is the view in which the errand began, and `detours` what it has learnt to keep off. */
export function nextStep(view: View, errand: Errand, first: View, detours: Detours): NextStep {
  if (errand.type === 'fight') return fightingStep(view, first);
  if (view.duel) return { why: 'in-duel' };
  switch (errand.type) {
    case 'travel': {
      const site = view.saga?.sites().find(({ id }) => id === errand.place);
      if (site) return toSite(view, first, site, detours);
      const goal = goalOfPlace(view, errand.place);
      return goal ? walk(view, goal, detours) : { why: 'no-such-place' };
    }
    case 'goto':
      return goTo(view, errand, detours);
    case 'explore':
      return explore(view, detours);
    case 'rest':
      return rest(view, first, detours);
    case 'run':
      return dash(view, first, errand.direction);
    case 'sow-at':
      return sowAt(view, first, errand);
    case 'tend':
      return tend(view, first);
  }
}
