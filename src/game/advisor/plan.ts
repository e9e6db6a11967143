// Where a saga's hero should go next.
import { least, sum } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { memoize } from '../../core/memoize';
import type { Opponent } from '../view/duel-view';
import type { SiteView } from '../view/saga-view';
import type { View } from '../view/view';
import { seasonedFoe } from './odds';
import { prospectRested, type Build } from './prospects';

/** The share of his HP that a fight must promise to leave a rested hero, for him to seek it. */
const MARGIN = { camp: 25, den: 30, lair: 30, vault: 0, meeting: 0 };
/** What he should allow for each, with the walk and the rest before it. */
const ROUNDS_FOR = { den: 170, lair: 150 };
/** The steps of walking that he would trade for each percent of his HP. */
const STEPS_A_PERCENT = 0.4;

export function bossOf(view: View): Opponent[] {
  return view.bosses.slice(0, 1).map((boss) => seasonedFoe(view, boss));
}

/** Distances count from his last site or rest at home, so that the plan holds still while he walks. */
function anchorOf({ saga, homestead, hero }: View): Cell {
  const last = least(
    saga!.sites().filter(({ clearedIn }) => clearedIn !== null && clearedIn >= saga!.homeIn),
    ({ clearedIn }) => -clearedIn!,
  );
  return last?.centre ?? homestead?.cottage ?? hero!.cell;
}

/** The site that is best to take on, or null when it is time for the lair, or there is none. */
export const nextSite = memoize((view: View): SiteView | null => {
  const { saga, map, content } = view;
  const champion = view.champion!;
  const hpLeft = (foes: readonly Opponent[]): number =>
    prospectRested(content, champion, foes).hpLeft;
  const hasKeys = champion.missingKeys.length === 0;
  const roundsLeft = saga!.calendar?.yearLeft ?? Infinity;
  if (hasKeys && (hpLeft(bossOf(view)) >= MARGIN.lair || roundsLeft < ROUNDS_FOR.lair)) return null;
  const anchor = anchorOf(view);
  const open = saga!.sites().filter(({ clearedIn }) => clearedIn === null);
  const dens = open.filter(({ guards }) => guards[0]?.species.carriesKey);
  // It changes only with a key, so the plan does not waver on the way.
  const pressed = dens.length > 0 && roundsLeft < ROUNDS_FOR.lair + ROUNDS_FOR.den * dens.length;
  const best = least(pressed ? dens : open, ({ centre, guards, row }) => {
    const left = hpLeft(guards);
    const risk =
      left < MARGIN[row.kind] ? 1000 + prospectRested(content, champion, guards).cost : 0;
    return map.grid.steps(anchor, centre) + STEPS_A_PERCENT * (100 - left) + risk;
  });
  return best ?? null;
});

/** How much use a rested hero would get from a build, against the lords and the boss that are left. */
export function buildWorth(view: View, build: Build): number {
  const { saga, champion, content } = view;
  const lords = saga!.lords
    .filter(({ id }) => champion!.missingKeys.includes(id))
    .map((lord) => seasonedFoe(view, lord));
  const camps = saga!
    .sites()
    .filter(({ row, guards }) => row.kind === 'camp' && guards.length > 0)
    .slice(0, 3)
    .map(({ guards }) => guards);
  // As he will be by then, or every build would simply lose to the boss.
  const grown = { ...build, level: Math.max(build.level, 6) };
  const cost = (foes: readonly Opponent[]): number => prospectRested(content, grown, foes).cost;
  return -sum([...camps.map(cost), ...lords.map((lord) => cost([lord])), 1.5 * cost(bossOf(view))]);
}
