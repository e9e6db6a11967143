// The way that an errand has chosen. It is kept until something spoils it, since the cheapest way
// changes whenever a guard turns or passes out of sight, and would send him to and fro.
import { NOWHERE, type Cell, type Point } from '../../core/grid';
import {
  dangersOf,
  isHall,
  isUnseenHere,
  landmarksOf,
  looseFinds,
  obstacleTo,
  pricesOf,
  routeTo,
  routeToFind,
  SIGN_STRAYS,
} from '../../game/tactics/routes';
import { heroOf } from '../../rules/tactics/model/actors';
import type { CampState, State } from '../../rules/tactics/model/state';

export type Errand = { type: 'explore' } | ({ type: 'goto' } & Point);

type Goal = (known: State, cell: Cell) => boolean;

const within =
  (centre: Cell, steps: number): Goal =>
  ({ grid }, cell) =>
    grid.steps(centre, cell) <= steps;

/** The nearest as the crow flies, and the hall last, but not the one where he stands. */
function campsToExplore(known: State): CampState[] {
  const steps = ({ sign }: CampState): number => known.grid.steps(heroOf(known).cell, sign);
  const farness = (camp: CampState): number =>
    isHall(known, camp) ? known.grid.size : steps(camp);
  return landmarksOf(known)
    .filter((camp) => steps(camp) > SIGN_STRAYS)
    .sort((a, b) => farness(a) - farness(b));
}

function goalsOf(known: State, errand: Errand): Goal[] {
  if (errand.type === 'explore')
    return campsToExplore(known).map(({ sign }) => within(sign, SIGN_STRAYS));
  const cell = known.grid.cell(errand.x, errand.y);
  return cell === NOWHERE ? [] : [within(cell, 0), within(cell, 1)];
}

export class Course {
  /** Where it leads, the best first. */
  private readonly places: Goal[];
  private readonly explores: boolean;
  /** The cells that have been dangerous at any time on this walk, with the price of each. */
  private readonly feared = new Map<Cell, number>();
  /** He turns aside once for each find. */
  private readonly tried = new Set<Cell>();
  private route: Cell[] = [];
  private prices = new Map<Cell, number>();
  private goal: Goal | undefined;
  private find: Cell | undefined;

  constructor(known: State, errand: Errand) {
    this.explores = errand.type === 'explore';
    this.places = goalsOf(known, errand);
  }

  get isUnderWay(): boolean {
    return this.route.length > 0;
  }

  get stepsLeft(): number {
    return this.route.length;
  }

  /** The rest of the way: empty if he has arrived, and null if he knows of none. */
  ahead(known: State): Cell[] | null {
    if (this.route[0] === heroOf(known).cell) this.route.shift();
    for (const [cell, price] of dangersOf(known))
      this.feared.set(cell, Math.max(price, this.feared.get(cell) ?? 0));
    if (this.explores) this.turnAside(known);
    const priceOf = pricesOf(known, this.feared);
    const end = this.route.at(-1);
    const holds =
      end !== undefined &&
      this.goal?.(known, end) &&
      known.grid.steps(heroOf(known).cell, this.route[0]!) === 1 &&
      this.route.every((cell) => priceOf(cell) <= this.prices.get(cell)!);
    if (holds) return this.route;
    const route = this.choose(known);
    this.route = route ?? [];
    this.prices = new Map(this.route.map((cell) => [cell, priceOf(cell)]));
    return route;
  }

  /** The cell that bars the way, when he knows of none. */
  obstacle(known: State): Cell | undefined {
    const goal = this.explores ? this.places[0] : this.places.at(-1);
    return goal && obstacleTo(known, (cell) => goal(known, cell));
  }

  private turnAside(known: State): void {
    if (looseFinds(known).some(({ cell }) => cell === this.find)) return;
    const finds = known.finds.filter(({ cell }) => !this.tried.has(cell));
    const find = routeToFind({ ...known, finds })?.at(-1);
    if (find !== this.find) this.route = [];
    if (find !== undefined) this.tried.add(find);
    this.find = find;
  }

  private choose(known: State): Cell[] | null {
    const fetch = this.find === undefined ? [] : [within(this.find, 0)];
    for (const goal of [
      ...fetch,
      ...this.places,
      ...(this.explores ? [isUnseenHere(known)] : []),
    ]) {
      const route = routeTo(known, (cell) => goal(known, cell), undefined, this.feared);
      this.goal = goal;
      if (route?.length === 0 && fetch.includes(goal)) continue;
      if (route) return route;
    }
    return null;
  }
}
