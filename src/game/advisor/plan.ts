// Where a saga's hero should go next.
import { least, scaled, sum } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { memoize } from '../../core/memoize';
import { xpFor } from '../../rules/hero/levels';
import { fullVitals } from '../../rules/organism';
import type { Site } from '../../rules/saga/tables';
import { LAIR } from '../../rules/world';
import type { Opponent } from '../view/duel-view';
import type { SiteView } from '../view/saga-view';
import type { View } from '../view/view';
import { seasonedFoe } from './odds';
import { prospectRested, type Prospect } from './prospects';

/** The share of his HP that sound play must promise to leave a rested hero, for him to seek a fight. */
export type Margins = Record<Site['kind'], number> & {
  /** Whether he counts on starving a lord. A larder changes by the round, and a plan must not. */
  starves: boolean;
  /** The percentage of their HP that he credits his enemies with, to allow for his mistakes. */
  slack: number;
};

/** The goal line allows for mistakes. */
const WARY: Margins = {
  camp: 40,
  den: 45,
  lair: 40,
  vault: 0,
  meeting: 0,
  starves: false,
  slack: 130,
};
/** Rounds for a step as the crow flies, for a guard, for each percent of HP, and for one of a larder. */
const ROUNDS = { step: 1.3, guard: 8, percent: 0.6, larder: 7, den: 75, lair: 70, anySite: 15 };
/** What a site gives, in like units. */
const WORTH = { relic: 36, spareRelic: 16, gift: 14, xp: 0.4, key: 30, tribute: 4 };
/** A larder with more than this to spare is not worth emptying. */
const MOST_SURPLUS = 14;
/** With fewer rounds than this to spare, he must try even a lord whom he is not fit for. */
const LAST_CALL = 100;

export function bossOf(view: View): Opponent[] {
  return view.bosses.slice(0, 1).map((boss) => seasonedFoe(view, boss));
}

/** How many of a lord's larder must go for him to starve; 0 if he is starved, or has none. */
export function surplusAt({ guards: [lord], larder }: SiteView): number {
  return larder === null ? 0 : Math.max(0, larder + 1 - lord!.species.larder!.needs);
}

const starved = (guards: readonly Opponent[]): Opponent[] =>
  guards.map((guard) => ({ ...guard, fed: false }));

function toughened(foes: readonly Opponent[], percent: number): Opponent[] {
  return foes.map((foe) => ({
    ...foe,
    vitals: fullVitals(scaled(foe.vitals.maxHp, percent), foe.vitals.maxMp),
  }));
}

/** Whether emptying a lord's larder would save more than it costs. */
export function worthStarving(view: View, site: SiteView, margins: Margins = WARY): boolean {
  const { content, champion } = view;
  const surplus = surplusAt(site);
  if (surplus === 0 || surplus > MOST_SURPLUS) return false;
  const [fed, hungry] = [site.guards, starved(site.guards)].map((guards) =>
    prospectRested(content, champion!, guards),
  );
  const tribute =
    roundsToSpare(view, margins.slack) > -ROUNDS.den
      ? WORTH.tribute * (content.saga!.tribute ?? 0)
      : 0;
  return (
    fed!.hpLeft < margins.den || tribute + fed!.cost - hungry!.cost > 0.7 * ROUNDS.larder * surplus
  );
}

function prospectAt(
  { content, champion }: View,
  { guards, larder }: SiteView,
  { starves, slack }: Margins,
): Prospect {
  const fed = guards.map((guard) => ({ ...guard, fed: guard.species.larder !== undefined }));
  return prospectRested(
    content,
    champion!,
    toughened(starves && larder !== null ? starved(guards) : fed, slack),
  );
}

/** Distances count from his last site or rest at home, so that the plan holds still while he walks. */
export function anchorOf({ saga, homestead, hero }: View): Cell {
  const last = least(
    saga!.sites().filter(({ clearedIn }) => clearedIn !== null && clearedIn >= saga!.homeIn),
    ({ clearedIn }) => -clearedIn!,
  );
  return last?.centre ?? homestead?.cottage ?? hero!.cell;
}

function worthOfSite({ content, champion }: View, { prize, guards, row }: SiteView): number {
  const room = (champion!.relics?.length ?? 0) < content.saga!.relicRoom;
  const xp =
    (row.kind === 'meeting' ? 0 : content.saga!.siteXp) +
    sum(guards.map(({ species }) => xpFor(content, species, champion!)));
  const spoils = prize !== 'relic' ? WORTH.gift : room ? WORTH.relic : WORTH.spareRelic;
  return spoils + WORTH.xp * xp + (guards[0]?.species.carriesKey ? WORTH.key : 0);
}

/** The rounds of the year that are not needed for the lords who are left, a rest at home, and the lair. */
export function roundsToSpare(view: View, slack: number = 100): number {
  const { saga, map, homestead } = view;
  const dens = saga!.sites().filter(({ guards }) => guards[0]?.species.carriesKey);
  const stops = dens.map(({ centre }) => centre);
  let [at, steps] = [anchorOf(view), 0];
  const go = (to: Cell | undefined): void => {
    if (to !== undefined) [at, steps] = [to, steps + map.grid.steps(at, to)];
  };
  while (stops.length > 0)
    go(stops.splice(stops.indexOf(least(stops, (cell) => map.grid.steps(at, cell))!), 1)[0]);
  go(homestead?.cottage);
  go(map.places().find(({ id }) => id === LAIR)?.centre);
  return (
    (saga!.calendar?.yearLeft ?? Infinity) -
    (ROUNDS.step * steps + ROUNDS.den * dens.length + ROUNDS.lair) * (slack / 100) ** 2
  );
}

/** Whether there is time for nothing but the keys and the lair. */
export const isPressed = memoize((view: View): boolean => roundsToSpare(view, WARY.slack) < 0);

/** The site that is best to take on, or null when it is time for the lair, or there is none. */
export function bestSite(view: View, margins: Margins): SiteView | null {
  const { saga, map, content } = view;
  const champion = view.champion!;
  const pressed = roundsToSpare(view, margins.slack) < 0;
  if (
    champion.missingKeys.length === 0 &&
    (pressed ||
      prospectRested(content, champion, toughened(bossOf(view), margins.slack)).hpLeft >=
        margins.lair)
  )
    return null;

  const anchor = anchorOf(view);
  const open = saga!.sites().filter(({ clearedIn }) => clearedIn === null);
  const dens = open.filter(({ guards }) => guards[0]?.species.carriesKey);
  const hurries =
    pressed &&
    dens.length > 0 &&
    (roundsToSpare(view) < LAST_CALL || dens.some((den) => prospectAt(view, den, margins).won));
  const best = least(hurries ? dens : open, (site) => {
    const { hpLeft, cost } = prospectAt(view, site, margins);
    if (hpLeft < margins[site.row.kind])
      return 1000 + cost - 2 * hpLeft + map.grid.steps(anchor, site.centre) / 2;
    const rounds =
      ROUNDS.anySite +
      ROUNDS.step * map.grid.steps(anchor, site.centre) +
      ROUNDS.guard * site.guards.length +
      ROUNDS.percent * (100 - hpLeft);
    return rounds / worthOfSite(view, site);
  });
  return best ?? null;
}

export const nextSite = memoize((view: View): SiteView | null => bestSite(view, WARY));
