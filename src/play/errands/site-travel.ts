// Travel to one of a saga's sites, which ends at its guard or its prize.
import type { Cell } from '../../core/grid';
import { reached, type Detours } from '../../game/advisor/paths';
import { stepsTo } from '../../game/advisor/trail';
import type { SiteView } from '../../game/view/saga-view';
import type { View } from '../../game/view/view';
import { walk, type NextStep } from './walking';

/** The journeys, by their first views, that began within sight of their site. */
const pressing = new WeakSet<View>();

/** Those that began in the middle of their site, with no guard in sight. */
const searching = new WeakSet<View>();

/** From this far he can see a guard that has not yet seen him. */
const OVERLOOK = 7;

const allowances = new WeakMap<View, number>();

/** The rounds after which a journey has outrun the plan's figure, and he should think again. */
function allowance(first: View, cell: Cell): number {
  if (!allowances.has(first)) allowances.set(first, 1.5 * stepsTo(first, cell) + 12);
  return allowances.get(first)!;
}

/** He makes for the middle of the site. From there a rock may still hide its guard, so he tries the post. */
function toUnseenGuard(view: View, first: View, site: SiteView, detours: Detours): NextStep {
  const middle = { cell: site.centre, range: 1 };
  if (site.guards.length === 0) return walk(view, middle, detours);
  if (view === first && reached(view, middle, view.hero!.cell)) searching.add(first);
  const [goal, why] = searching.has(first)
    ? ([{ cell: site.post }, 'away'] as const)
    : ([middle, 'site'] as const);
  const next = walk(view, goal, detours);
  return next === 'done' ? { why, site: site.id } : next;
}

/** He stops where he can first look a site over. Asked again from there, he walks up to its nearest guard. */
export function toSite(view: View, first: View, site: SiteView, detours: Detours): NextStep {
  const heart = view.map
    .finds()
    .find((find) => find.kind === 'cache' && find.discovery === site.id);
  if (view.round - first.round > allowance(first, site.centre)) return { why: 'longer' };
  if (heart) return walk(view, { cell: heart.cell }, detours);
  if (site.clearedIn !== null && view !== first) return 'done';
  const [guard] = view.map
    .sightings(view.hero!.cell, OVERLOOK)
    .filter((one) => one.site === site.id);
  if (!guard) return toUnseenGuard(view, first, site, detours);
  if (view === first || searching.has(first)) pressing.add(first);
  return pressing.has(first)
    ? walk(view, { cell: guard.cell }, detours)
    : { why: 'site', site: site.id };
}
