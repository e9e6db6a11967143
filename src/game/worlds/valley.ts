import { clamp, least } from '../../core/arithmetic';
import { Dice } from '../../core/dice';
import { Grid } from '../../core/grid';
import { lurkingSpot, summon } from '../../rules/monsters/spawning';
import { bossesOf } from '../../rules/quest/keys';
import { ofKind, row } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import { HOME, LAIR } from '../../rules/world/place-names';
import type { Place } from '../../rules/world/state';
import type { World } from '../../rules/world/world';
import { buildHomestead, buildLair, buildStall, openPasses } from './buildings';
import { emptyWorld } from './empty';
import { settleFounders } from './founders';
import { moveIn } from './home';
import { Land } from './land';
import { raiseLandform } from './landforms';
import { layOut, type Layout } from './layout';
import type { Plan } from './plan';
import { clear, SCENERY, shapeWilds } from './scenery';
import { hideDiscoveries, postGuards } from './secrets';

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

/** The wilds, the great landform, and the scenery of each location. Returns the locations. */
export function shapeValley(
  land: Land,
  content: Content,
  { home, sites, siteRadius }: Layout,
): Place[] {
  shapeWilds(land);
  raiseLandform(land, home);
  return content.locations.map(({ id, scenery }, index): Place => {
    const place = { id, centre: sites[index]!, radius: siteRadius };
    clear(land, place.centre, place.radius);
    SCENERY[scenery](land, place);
    return place;
  });
}

/** The campaign's world: a homestead, the locations and the lair, joined by roads. */
export function valley(plan: Plan): World {
  const { content, seed } = plan;
  const grid = new Grid(plan.width, plan.height);
  const dice = Dice.seeded(seed, 'valley');
  const land = new Land(grid, dice);
  const layout = layOut(grid, dice, content.locations.length + 1);
  const { home, homeRadius, sites, siteRadius } = layout;
  const locations = shapeValley(land, content, layout);
  const cave = sites.at(-1)!;
  const lairRadius = clamp(siteRadius - 2, 1, 3);
  const lair = buildLair(land, cave, lairRadius, home);
  const doorstep = buildHomestead(land, home, homeRadius);

  const stall = buildStall(land, row(locations, content.pedlar.location).centre, home);

  const stops = [...locations.map(({ centre }) => centre), lair.doorstep];
  const roads = stops.map((stop) => land.road(doorstep, stop));
  if (siteRadius > 2) openPasses(land, doorstep);
  land.fillPockets(doorstep);

  const world = emptyWorld(plan, grid, land.terrain, false);
  world.landform = land.form;
  world.places.push(...locations, { id: LAIR, centre: lair.gate, radius: 2 * lairRadius - 1 });
  world.quest = { chase: Math.min(content.valley.chase, 2 * siteRadius), replacements: [] };
  world.pedlar = { cell: stall, stock: { ...content.pedlar.stock } };
  moveIn(world, plan, { id: HOME, centre: home, radius: homeRadius }, doorstep, 'campaign', dice);
  // Any others come to the gate in their turn.
  const [boss] = bossesOf(world);
  if (boss) summon(world, boss, cave, { centre: cave, radius: 0 });
  loose(world, dice);
  hideDiscoveries(world, dice);
  postGuards(world, dice, roads);
  settleFounders(world, dice, doorstep);
  return world;
}
