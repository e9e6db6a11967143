import { clamp, least } from '../../core/arithmetic';
import { Dice } from '../../core/dice';
import { distanceMap, UNREACHABLE } from '../../core/distances';
import { Grid, type Cell } from '../../core/grid';
import { ofKind, row } from '../../rules/registry';
import type { Place } from '../../rules/state';
import { TERRAIN } from '../../rules/terrain';
import { summon } from '../../rules/valley/monsters';
import { lurkingSpot } from '../../rules/valley/replacements';
import { newSight, UNSEEN } from '../../rules/valley/sight';
import { HOME, LAIR, type World } from '../../rules/world';
import { buildHomestead, buildLair } from './buildings';
import { emptyWorld, placeHero } from './empty';
import { settleFounders } from './founders';
import { Land } from './land';
import type { Plan } from './plan';
import { clear, SCENERY, shapeWilds } from './scenery';
import { layOut } from './sites';

/** Passes through the rim, so that strays and visitors can come from every side. */
function openPasses(land: Land, doorstep: Cell): void {
  const { grid, dice } = land;
  const near = (middle: number, side: number): number =>
    clamp(middle + dice.between(-side >> 3, side >> 3), 0, side - 1);
  const [x, y] = [grid.x(doorstep), grid.y(doorstep)];
  land.road(doorstep, grid.cell(near(x, grid.width), 0));
  land.road(doorstep, grid.cell(near(x, grid.width), grid.height - 1));
  land.road(doorstep, grid.cell(0, near(y, grid.height)));
  land.road(doorstep, grid.cell(grid.width - 1, near(y, grid.height)));
}

/** Fills each location from its pool, the scarcest kind first, so that every key is there. */
function loose(world: World, dice: Dice): void {
  const { content, board } = world;
  const monsters = ofKind(content, 'monster');
  const narrowestFirst = content.locations.toSorted(
    (a, b) => a.monsters.length - b.monsters.length,
  );
  for (const location of narrowestFirst) {
    const place = row(world.places, location.id);
    let pool = dice.shuffled(location.monsters);
    for (let room = Math.max(1, place.radius >> 1); room > 0 && pool.length > 0; room--) {
      const kind = least(pool, (id) => board.population(id).count)!;
      pool = pool.filter((id) => id !== kind);
      const cell = lurkingSpot(world, place);
      if (cell !== undefined) summon(world, row(monsters, kind), cell, place);
    }
  }
}

/** The hero has lived here all his life: he knows where the roads run, and no more. */
function knownRoads({ board }: World, start: Cell): string[] {
  const { grid, terrain } = board;
  const reach = distanceMap(grid, [start], (cell) => board.passable(cell));
  return terrain.map((ground, cell) => {
    const known = ground === 'gate' || (ground === 'road' && reach[cell] !== UNREACHABLE);
    return known ? TERRAIN[ground].letter : UNSEEN;
  });
}

/** The campaign's world: a homestead, three locations and the lair, joined by roads. */
export function valley(plan: Plan): World {
  const { content, seed } = plan;
  const grid = new Grid(plan.width, plan.height);
  const dice = Dice.seeded(seed, 'valley');
  const land = new Land(grid, dice);
  const { home, homeRadius, sites, siteRadius } = layOut(grid, dice);
  shapeWilds(land);

  const locations = content.locations.map(({ id, scenery }, index): Place => {
    const place = { id, centre: sites[index]!, radius: siteRadius };
    clear(land, place.centre, place.radius);
    SCENERY[scenery](land, place);
    return place;
  });
  const cave = sites.at(-1)!;
  const lairRadius = clamp(siteRadius - 2, 1, 3);
  const lair = buildLair(land, cave, lairRadius, home);
  const doorstep = buildHomestead(land, home, homeRadius);

  const stops = [...locations.map(({ centre }) => centre), lair.doorstep];
  for (const stop of stops) land.road(doorstep, stop);
  if (siteRadius > 2) openPasses(land, doorstep);
  land.fillPockets(doorstep);

  const world = emptyWorld(plan, grid, land.terrain, false);
  world.places.push({ id: HOME, centre: home, radius: homeRadius }, ...locations);
  world.places.push({ id: LAIR, centre: lair.gate, radius: 2 * lairRadius - 1 });
  world.homestead = { cottage: home };
  world.quest = { chase: Math.min(content.valley.chase, 2 * siteRadius), replacements: [] };
  placeHero(world, plan, doorstep);
  if (world.hero) {
    world.hero.safeUntil = content.valley.grace;
    world.sight = newSight(knownRoads(world, doorstep));
  }
  const dragon = ofKind(content, 'monster').find(({ guardsLair }) => guardsLair)!;
  summon(world, dragon, cave, { centre: cave, radius: 0 });
  loose(world, dice);
  settleFounders(world, dice, doorstep);
  return world;
}
