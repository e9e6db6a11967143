// From the view and a goal comes the next command, or a reason to stop.
import { NOWHERE, type Direction, type Point } from '../../core/grid';
import { findPath } from '../../core/paths';
import { YARD } from '../../game/advisor/means';
import { goalOfPlace, stepTo, walkingCost, type Detours } from '../../game/advisor/paths';
import { needsRest, restHealsAnywhere } from '../../game/advisor/resting';
import { cropsGrow } from '../../game/view/legal';
import type { View } from '../../game/view/view';
import type { Command } from '../../rules/round/commands';
import { TERRAIN } from '../../rules/world/terrain';
import { toSite } from '../old-saga/site-travel';
import { fightingStep } from './fighting';
import type { Errand } from './orders';
import { Progress } from './progress';
import { sowingStep, tendingStep } from './tending';
import { barring, walk, type NextStep } from './walking';

function goTo(view: View, { x, y }: Point, progress: Progress): NextStep {
  const { map } = view;
  const cell = map.grid.cell(x, y);
  if (cell === NOWHERE) return { why: 'no-way' };
  const terrain = map.terrain(cell);
  const solid = terrain !== null && !TERRAIN[terrain].passable;
  return walk(view, { cell, range: solid ? 1 : 0 }, progress);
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

function rest(view: View, progress: Progress): NextStep {
  const { first } = progress;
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
  if (atHome) return walk(view, { cell: homestead.cottage, range: 1 }, progress);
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

function tend(view: View, progress: Progress): NextStep {
  return (
    (view.champion && tendingStep(view, view.champion, progress)) ??
    (view === progress.first ? { why: cropsGrow(view) ? 'tended' : 'no-growth' } : 'done')
  );
}

/** Without `progress`, it is the errand's first step. */
export function nextStep(
  view: View,
  errand: Errand,
  progress: Progress = new Progress(view),
): NextStep {
  const { first } = progress;
  if (errand.type === 'fight') return fightingStep(view, first);
  if (view.duel) return { why: 'in-duel' };
  switch (errand.type) {
    case 'travel': {
      const site = view.saga?.sites().find(({ id }) => id === errand.place);
      if (site) return toSite(view, site, progress);
      const goal = goalOfPlace(view, errand.place);
      return goal ? walk(view, goal, progress) : { why: 'no-such-place' };
    }
    case 'goto':
      return goTo(view, errand, progress);
    case 'explore':
      return explore(view, progress.headway);
    case 'rest':
      return rest(view, progress);
    case 'run':
      return dash(view, first, errand.direction);
    case 'sow-at':
      return sowAt(view, first, errand);
    case 'tend':
      return tend(view, progress);
  }
}
