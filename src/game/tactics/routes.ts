// The ways that the hero would walk, over what he knows. Errands and bots share them.
import { NOWHERE, type Cell } from '../../core/grid';
import { BLOCKED, findPath } from '../../core/paths';
import { canWade } from '../../rules/tactics/hero/attacks';
import { HUNTERS } from '../../rules/tactics/minds/camps';
import { watches } from '../../rules/tactics/minds/senses';
import { heroOf, isMonster, isObject } from '../../rules/tactics/model/actors';
import { actorAt, groundAt, isFlat } from '../../rules/tactics/model/board';
import type { Command } from '../../rules/tactics/model/commands';
import { rowOf, UNKNOWN } from '../../rules/tactics/model/rows';
import type { CampState, Find, Region, State } from '../../rules/tactics/model/state';
import { isIn, locationAt, regionAt } from '../../rules/tactics/model/year';

/** The extra steps that he will take to go round each. */
const DETOUR = { unknown: 1, watched: 12, fire: 40, monster: 20, tree: 25, obstacle: 30 };
/** A find that lies this near a monster is guarded, and `explore` leaves it. */
const GUARDED_WITHIN = 4;
/** How far `explore` goes out of its way for a find. */
const FETCHES_WITHIN = { beside: 2, any: 5, relic: 30 };
/** A camp's smoke is at most this far from its middle. */
export const SIGN_STRAYS = 2;

export const isWatched = (known: State, cell: Cell): boolean =>
  known.actors.some((actor) => watches(known, actor, cell));

function dangerOf(known: State, cell: Cell): number {
  const actor = actorAt(known, cell);
  return (
    (actor && isMonster(actor) ? DETOUR.monster : 0) +
    (known.fires.has(cell) || groundAt(known, cell).onEnter ? DETOUR.fire : 0) +
    (isWatched(known, cell) ? DETOUR.watched : 0)
  );
}

/** The dangers that he would forget once they were out of sight, with the price of each. */
export function dangersOf(known: State): [Cell, number][] {
  const { grid, actors, fires, content } = known;
  const near = actors
    .filter(isMonster)
    .flatMap(({ cell }) => grid.square(cell, content.range.watch));
  return [...new Set([...near, ...fires.keys()])].map((cell) => [cell, dangerOf(known, cell)]);
}

/** The price of a step onto each cell. `feared` has the dangers that he remembers. */
export function pricesOf(known: State, feared?: ReadonlyMap<Cell, number>): (cell: Cell) => number {
  const things = new Map(known.sighted.map(({ cell, species }) => [cell, species]));
  return (cell) => {
    if (known.ground[cell] === UNKNOWN) return 1 + DETOUR.unknown;
    const [actor, thing] = [actorAt(known, cell), things.get(cell)];
    if (thing && rowOf(known.content.species, thing).role === 'tree') return DETOUR.tree;
    if (
      thing ||
      (!isFlat(known, cell) && !groundAt(known, cell).opensTo && !canWade(known, cell)) ||
      (actor && (isObject(actor) || actor.species.traits?.slides))
    )
      return BLOCKED;
    return 1 + Math.max(dangerOf(known, cell), feared?.get(cell) ?? 0);
  };
}

/** What he has not seen is taken to be open, so a way may turn out longer. */
export function routeTo(
  known: State,
  isGoal: (cell: Cell) => boolean,
  budget?: number,
  feared?: ReadonlyMap<Cell, number>,
): Cell[] | null {
  const cost = pricesOf(known, feared);
  return findPath(known.grid, { from: heroOf(known).cell, isGoal, budget, cost });
}

/** The first thing that bars the least barred way. A wall is the last to be blamed, since nothing shifts it. */
export function obstacleTo(known: State, isGoal: (cell: Cell) => boolean): Cell | undefined {
  const priceOf = pricesOf(known);
  const cost = (cell: Cell): number =>
    Math.min(priceOf(cell), DETOUR.obstacle * (groundAt(known, cell).height === 'tall' ? 4 : 1));
  const route = findPath(known.grid, { from: heroOf(known).cell, isGoal, cost });
  return route?.find((cell) => priceOf(cell) === BLOCKED);
}

export function stepAlong(known: State, route: readonly Cell[] | null): Command | null {
  const direction = known.grid.directionTo(heroOf(known).cell, route?.[0] ?? NOWHERE);
  return route?.length && direction ? { type: 'move', direction } : null;
}

/** Those that nobody guards. */
export function looseFinds(known: State): Find[] {
  const { grid, actors, finds, camps } = known;
  // A camp counts as well as its members, or a find would seem loose whenever they were out of sight.
  const guards = [
    ...actors.filter(isMonster).map(({ cell }) => cell),
    ...camps.flatMap(({ id, cleared, sign }) =>
      sign !== NOWHERE && !cleared && id !== HUNTERS ? grid.square(sign, 1) : [],
    ),
  ];
  return finds.filter(({ cell }) =>
    guards.every((guard) => grid.steps(guard, cell) > GUARDED_WITHIN),
  );
}

export function routeToFind(known: State): Cell[] | null {
  const loose = looseFinds(known);
  const to = (wanted: typeof loose, most: number): Cell[] | null =>
    wanted.length > 0
      ? routeTo(known, (cell) => wanted.some((find) => find.cell === cell), most)
      : null;
  const relics = loose.filter(({ kind }) => kind === 'relic');
  const route =
    to(loose, FETCHES_WITHIN.beside) ??
    to(relics, FETCHES_WITHIN.relic) ??
    to(loose, FETCHES_WITHIN.any);
  return route?.some((cell) => known.fires.has(cell)) ? null : route;
}

export const isHall = ({ content }: State, { id }: CampState): boolean =>
  content.sites.some((site) => site.id === id && site.lord !== undefined);

/** The camps of a region whose smoke or banner he sees from afar. A drawn site has none, unless a lord holds it. */
export function landmarksOf(
  known: State,
  region: Region | undefined = regionAt(known, heroOf(known).cell),
): CampState[] {
  const isSite = ({ id }: CampState): boolean => known.content.sites.some((site) => site.id === id);
  return known.camps.filter(
    (camp) =>
      !camp.cleared &&
      camp.sign !== NOWHERE &&
      (!region || isIn(known, region, camp.sign)) &&
      camp.id !== HUNTERS &&
      (!isSite(camp) || isHall(known, camp)),
  );
}

/** The halls of the lords who still hold keys, anywhere in the valley. */
export const hallsOf = (known: State): CampState[] =>
  known.camps.filter(
    (camp) =>
      isHall(known, camp) &&
      !known.hero.keys.includes(rowOf(known.content.sites, camp.id).lord!) &&
      locationAt(known, camp.sign),
  );

function routeToCamps(known: State, camps: readonly CampState[]): Cell[] | null {
  if (camps.length === 0) return null;
  return routeTo(known, (cell) =>
    camps.some(({ sign }) => known.grid.steps(sign, cell) <= SIGN_STRAYS),
  );
}

/** A test for the cells that he has yet to see, in the region where he now stands. */
export function isUnseenHere(now: State): (known: State, cell: Cell) => boolean {
  const region = regionAt(now, heroOf(now).cell);
  return (known, cell) => known.ground[cell] === UNKNOWN && (!region || isIn(known, region, cell));
}

/** To loose finds, then to the nearest smoke, then to the banner, and last to whatever is unseen. */
export function routeOnward(known: State, landmarks: readonly CampState[]): Cell[] | null {
  const isUnseen = isUnseenHere(known);
  const fires = landmarks.filter((camp) => !isHall(known, camp));
  const ways = [
    (): Cell[] | null => routeToFind(known),
    (): Cell[] | null => routeToCamps(known, fires),
    (): Cell[] | null => routeToCamps(known, landmarks),
    (): Cell[] | null => routeTo(known, (cell) => isUnseen(known, cell)),
  ];
  for (const way of ways) {
    const route = way();
    if (route?.length) return route;
  }
  return null;
}

/** Whether the lord of the location that he is in has fallen. */
export function isDoneHere(known: State): boolean {
  const here = regionAt(known, heroOf(known).cell);
  return (
    known.year?.stage === 'away' &&
    hallsOf(known).every(({ sign }) => regionAt(known, sign) !== here)
  );
}
