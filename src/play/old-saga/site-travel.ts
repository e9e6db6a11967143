// Travel to one of a saga's sites, which ends at its guard or its prize.
import { reached } from '../../game/advisor/paths';
import { stepsTo } from '../../game/advisor/trail';
import type { SiteView } from '../../game/old-saga/view';
import type { View } from '../../game/view/view';
import type { Progress } from '../errands/progress';
import { walk, type NextStep } from '../errands/walking';

/** From this far he can see a guard that has not yet seen him. */
const OVERLOOK = 7;

/** He makes for the middle of the site. From there a rock may still hide its guard, so he tries the post. */
function toUnseenGuard(view: View, site: SiteView, progress: Progress): NextStep {
  const { first } = progress;
  const middle = { cell: site.centre, range: 1 };
  if (site.guards.length === 0) return walk(view, middle, progress);
  if (view === first && reached(view, middle, view.hero!.cell)) progress.searching = true;
  const [goal, why] = progress.searching
    ? ([{ cell: site.post }, 'away'] as const)
    : ([middle, 'site'] as const);
  const next = walk(view, goal, progress);
  return next === 'done' ? { why, site: site.id } : next;
}

/** He stops where he can first look a site over. Asked again from there, he walks up to its nearest guard. */
export function toSite(view: View, site: SiteView, progress: Progress): NextStep {
  const { first } = progress;
  const heart = view.map
    .finds()
    .find((find) => find.kind === 'cache' && find.discovery === site.id);
  progress.allowance ??= 1.5 * stepsTo(first, site.centre) + 12;
  if (view.round - first.round > progress.allowance) return { why: 'longer' };
  if (heart) return walk(view, { cell: heart.cell }, progress);
  if (site.clearedIn !== null && view !== first) return 'done';
  const [guard] = view.map
    .sightings(view.hero!.cell, OVERLOOK)
    .filter((one) => one.site === site.id);
  if (!guard) return toUnseenGuard(view, site, progress);
  if (view === first || progress.searching) progress.pressing = true;
  return progress.pressing
    ? walk(view, { cell: guard.cell }, progress)
    : { why: 'site', site: site.id };
}
