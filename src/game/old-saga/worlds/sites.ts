// Where a saga's sites go, and who is posted in them.
import { least } from '../../../core/arithmetic';
import type { Dice } from '../../../core/dice';
import type { Cell } from '../../../core/grid';
import type { Monster, Mutation } from '../../../rules/combat/tables';
import { summon } from '../../../rules/monsters/spawning';
import type { Site } from '../../../rules/old-saga/tables';
import type { Location } from '../../../rules/quest/tables';
import { row } from '../../../rules/tables/registry';
import type { Content } from '../../../rules/tables/tables';
import type { World } from '../../../rules/world/world';
import type { Land } from '../../worlds/land';
import { cellOfLetter, fits, shapeSite, stampAt, type Stamp } from './stamps';

const TRIES = 200;
/** The cells between the middles of two sites: what is wanted, and what will do on a small board. */
const APART = [12, 10, 8];
/** No site's middle lies nearer to the cottage than this. */
const FROM_HOME = 11;
export const FARTHEST = 38;

/** Finds room for sites on the land, one at a time. */
export class Surveyor {
  readonly stamps: Stamp[] = [];

  constructor(
    private readonly land: Land,
    private readonly home: Cell,
    /** Cells that roads must still be able to reach. */
    private readonly squares: readonly Cell[],
  ) {}

  /** Stamps a site with its middle on one of some cells, if there is room. */
  place(
    site: Site,
    candidates: readonly Cell[],
    gaps: readonly number[] = APART,
  ): Stamp | undefined {
    const { land, home, stamps } = this;
    const { grid, dice } = land;
    for (const gap of gaps) {
      for (let left = TRIES; left > 0 && candidates.length > 0; left--) {
        const centre = dice.pick(candidates)!;
        if (
          grid.inDisc(home, FROM_HOME, centre) ||
          stamps.some((other) => grid.inDisc(other.centre, gap, centre))
        )
          continue;
        const stamp = stampAt(grid, site, centre, dice.below(4), dice.chance(50));
        const covers = stamp.cells.some(([cell]) =>
          this.squares.some((square) => grid.range(cell, square) <= 2),
        );
        if (covers || !fits(land, stamp)) continue;
        shapeSite(land, stamp);
        stamps.push(stamp);
        return stamp;
      }
    }
    return undefined;
  }

  /** Scatters sites over the valley, the first few near home, so that a new hero has somewhere to start. */
  scatter(sites: readonly Site[]): Stamp[] {
    const { land, home } = this;
    const reach = (index: number): number => (index < 3 ? FROM_HOME + 6 : FARTHEST);
    return sites.flatMap(
      (site, index) =>
        this.place(site, land.grid.square(home, reach(index)), APART.slice(0, 2)) ?? [],
    );
  }
}

/** Each lord in a location that his family haunts, and no two in one if that can be helped. */
export function seatLords(
  content: Content,
  lords: readonly Monster[],
  dice: Dice,
): Map<Monster, Location> {
  const haunts = (lord: Monster): Location[] =>
    content.locations.filter(({ monsters }) => monsters.includes(lord.id));
  const attempt = (): Map<Monster, Location> =>
    new Map(lords.map((lord) => [lord, dice.pick(haunts(lord))!]));
  return least(Array.from({ length: 40 }, attempt), (seats) => -new Set(seats.values()).size)!;
}

/** Posts monsters at sites, using each kind of the cast as seldom as it can. */
export class Garrison {
  private readonly mutations: Mutation[];

  constructor(
    private readonly world: World,
    private readonly commons: readonly Monster[],
    private readonly dice: Dice,
  ) {
    this.mutations = dice.shuffled(world.content.mutations ?? []);
  }

  post(species: Monster, cell: Cell, site: string | undefined, mutation?: string): void {
    const monster = summon(
      this.world,
      species,
      cell,
      { centre: cell, radius: species.role === 'lord' ? 0 : 1 },
      mutation,
    );
    if (site) monster.mind.site = site;
  }

  /** A camp is of one family, if it can be. `family` is that of its lord. */
  man(stamp: Stamp, guards: number, champion: boolean, family?: string): void {
    const { board, content, places } = this.world;
    const nearest = least(content.locations, ({ id }) =>
      board.grid.steps(row(places, id).centre, stamp.centre),
    )!;
    const local = this.commons.filter(({ id }) => nearest.monsters.includes(id));
    const pool = this.dice.shuffled(local.length > 0 ? local : this.commons);
    const posted: Monster[] = [];
    for (let post = 1; post <= guards; post++) {
      const cell = cellOfLetter(stamp, String(post));
      const kin = family ?? posted[0]?.family;
      const species = least(
        pool,
        (kind) =>
          board.population(kind.id).count +
          (posted.includes(kind) ? 100 : 0) +
          (kin && kind.family !== kin ? 10 : 0),
      );
      if (cell === undefined || !species) return;
      this.post(
        species,
        cell,
        stamp.site.id,
        champion && post === 1 ? this.mutations.pop()?.id : undefined,
      );
      posted.push(species);
    }
  }
}
